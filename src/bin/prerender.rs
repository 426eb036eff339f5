//! What the static pages take from Rust. `scripts/site/assemble.js` runs it, and it is not published.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn guide() -> String {
    waraqa::internal::guide_html(Default::default())
}

/// As JSON: each parameter that leads a link to its own screen, with that screen.
#[wasm_bindgen]
pub fn routes() -> String {
    serde_json::json!(waraqa::internal::routes()).to_string()
}

/// As JSON: the pages that need no script.
#[wasm_bindgen]
pub fn pages() -> String {
    serde_json::json!(waraqa::internal::static_pages()).to_string()
}

/// As JSON: each file that those pages offer, with its path and its bytes.
#[wasm_bindgen]
pub fn files() -> String {
    serde_json::json!(waraqa::internal::static_files()).to_string()
}

fn main() {}
