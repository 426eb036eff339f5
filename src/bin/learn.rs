//! The Learn screen, with its lessons and their positions, as WebAssembly.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn shell() {
    waraqa::internal::mount_shell();
}

#[wasm_bindgen]
pub fn mount() {
    waraqa::internal::mount_learn();
}

fn main() {}
