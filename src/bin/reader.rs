//! The reader of texts, as WebAssembly for the page's workers.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn answer(request: &[u8]) -> Option<Vec<u8>> {
    waraqa::internal::answer_as_reader(request)
}

fn main() {}
