//! The Learn screen, with its lessons and exercises, as WebAssembly. Workers call `answer`, and the
//! build calls `static_help`.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn shell() {
    waraqa::internal::mount_shell();
}

#[wasm_bindgen]
pub fn learn() {
    waraqa::internal::mount_learn();
}

#[wasm_bindgen]
pub fn answer(request: &[u8]) -> Option<Vec<u8>> {
    waraqa::internal::answer_as_learn(request)
}

#[wasm_bindgen]
pub fn static_help() -> String {
    waraqa::internal::static_help(Default::default())
}

fn main() {}
