//! The Solve screen, with the reader and the finders, as WebAssembly. Workers call `answer`.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn shell() {
    waraqa::internal::mount_shell();
}

#[wasm_bindgen]
pub fn solve() {
    waraqa::internal::mount_solve();
}

#[wasm_bindgen]
pub fn answer(request: &[u8]) -> Option<Vec<u8>> {
    waraqa::internal::answer_as_tutor(request)
}

fn main() {}
