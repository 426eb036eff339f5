//! Reading the user's files.

use wasm_bindgen::JsValue;
use web_sys::{File, HtmlInputElement};

pub async fn read(file: &File) -> Result<Vec<u8>, JsValue> {
    super::bytes(file.array_buffer()).await
}

/// Its first `most` bytes.
pub async fn head(file: &File, most: u32) -> Result<Vec<u8>, JsValue> {
    super::bytes(file.slice_with_f64_and_f64(0.0, most.into())?.array_buffer()).await
}

/// The file that was chosen. The input is emptied, so that the same file can be chosen again.
pub fn take(input: &HtmlInputElement) -> Option<File> {
    let file = input.files()?.get(0);
    input.set_value("");
    file
}
