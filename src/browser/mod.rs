//! The calls to the browser, and to the host script in `js/`. Only `ui` uses them.

pub mod dom;
pub mod files;
pub mod history;
pub mod host;
pub mod pictures;

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

async fn bytes(promise: Promise) -> Result<Vec<u8>, JsValue> {
    Ok(Uint8Array::new(&JsFuture::from(promise).await?).to_vec())
}
