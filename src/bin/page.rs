//! The interface, as WebAssembly. The window calls `mount`, and the workers call `answer`.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn mount() {
    waraqa::internal::mount();
}

#[wasm_bindgen]
pub fn answer(job: &[u8]) -> Option<Vec<u8>> {
    waraqa::internal::answer_job(job)
}

fn main() {}
