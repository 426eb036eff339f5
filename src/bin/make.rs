//! The Make screen, as WebAssembly. Whichever screen loads first also starts the shell.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn shell() {
    waraqa::internal::mount_shell();
}

#[wasm_bindgen]
pub fn mount() {
    waraqa::internal::mount_make();
}

fn main() {}
