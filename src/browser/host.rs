//! What `js/main.js` offers: the workers, and the post between the shell and the screens.

use js_sys::{Array, Function, Promise};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(js_namespace = waraqaHost)]
extern "C" {
    #[wasm_bindgen(js_name = run)]
    fn start(module: &str, request: &[u8], group: &str) -> Promise;
    /// Drops a group's jobs. Their promises never settle.
    pub fn cancel(group: &str);
    /// Has at least `count` of a module's workers stand ready.
    pub fn warm(module: &str, count: usize);
    /// Names the screen on show, whose downloads then come first.
    pub fn show(screen: &str);
    #[wasm_bindgen(js_name = onFileComing)]
    fn listen_for_coming_files(listener: &Function);
    #[wasm_bindgen(js_name = onFile)]
    fn listen_for_files(listener: &Function);
    #[wasm_bindgen(js_name = post)]
    fn post_bytes(to: &str, message: &[u8]);
    #[wasm_bindgen(js_name = listen)]
    fn listen_for_bytes(name: &str, listener: &Function);
    /// The page's public address, if it has one.
    pub fn site() -> Option<String>;
    /// Whether the site's pages without scripts were built beside it.
    #[wasm_bindgen(js_name = hasPages)]
    pub fn has_pages() -> bool;
    pub fn crash(details: &str);
    /// Opens the print window, once the fonts are in hand.
    pub fn print();
    #[wasm_bindgen(js_name = blobOf)]
    fn blob_of(bytes: &[u8]) -> JsValue;
    #[wasm_bindgen(catch, js_name = save)]
    fn save_blobs(name: &str, media_type: &str, pieces: &Array) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = share)]
    fn start_sharing(name: &str, media_type: &str, pieces: &Array) -> Promise;
    /// Sets the declarations of the unnamed `@page` rule.
    #[wasm_bindgen(js_name = setPaper)]
    pub fn set_paper(declarations: &str);
    /// Whether printing follows that rule's size.
    #[wasm_bindgen(js_name = canChoosePaper)]
    pub fn can_choose_paper() -> bool;
    /// Remembers where the view that is left was scrolled to, and scrolls for the one called `key`.
    pub fn turn(key: &str, resumes: bool);
    /// Whether the address last changed by Back or Forward, if the browser tells.
    #[wasm_bindgen(js_name = wasTraversal)]
    pub fn was_traversal() -> Option<bool>;
}

/// Has a worker of `module` answer a request. It sets off at once.
pub fn run(
    module: &str,
    request: &[u8],
    group: &str,
) -> impl Future<Output = Option<Vec<u8>>> + use<> {
    let reply = start(module, request, group);
    async { super::bytes(reply).await.ok() }
}

pub fn save(name: &str, media_type: &str, pieces: &[Vec<u8>]) -> Result<(), JsValue> {
    save_blobs(name, media_type, &blobs(pieces))
}

/// The browser keeps these outside the page's memory.
fn blobs(pieces: &[Vec<u8>]) -> Array {
    pieces.iter().map(|piece| blob_of(piece)).collect()
}

/// Offers a file to the system's share sheet at once, and tells whether it was shared; `None` where
/// it is to be downloaded, as on every desktop.
pub fn share(
    name: &str,
    media_type: &str,
    pieces: &[Vec<u8>],
) -> impl Future<Output = Option<bool>> + use<> {
    let outcome = JsFuture::from(start_sharing(name, media_type, &blobs(pieces)));
    async { outcome.await.ok()?.as_bool() }
}

/// Sends a message to the shell or to a screen, whose module is loaded first if need be.
pub fn post(to: &str, message: &impl Serialize) {
    post_bytes(to, &postcard::to_allocvec(message).unwrap_or_default());
}

pub fn listen<T: DeserializeOwned>(name: &str, listener: impl Fn(T) + 'static) {
    let decode = move |bytes: Vec<u8>| {
        if let Ok(message) = postcard::from_bytes(&bytes) {
            listener(message);
        }
    };
    listen_for_bytes(name, Closure::<dyn Fn(_)>::new(decode).into_js_value().unchecked_ref());
}

/// Is told when a file is dropped or pasted on any screen, before `on_file` gets it.
pub fn on_file_coming(listener: impl Fn() + 'static) {
    listen_for_coming_files(Closure::<dyn Fn()>::new(listener).into_js_value().unchecked_ref());
}

/// Gets a file that is dropped or pasted on any screen, once Solve is on show, and whether others came
/// with it.
pub fn on_file(listener: impl Fn(web_sys::File, bool) + 'static) {
    listen_for_files(Closure::<dyn Fn(_, _)>::new(listener).into_js_value().unchecked_ref());
}
