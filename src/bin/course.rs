//! The lessons for paper, as WebAssembly for the page's workers.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn answer(request: &[u8]) -> Option<Vec<u8>> {
    waraqa::internal::answer_as_course(request)
}

fn main() {}
