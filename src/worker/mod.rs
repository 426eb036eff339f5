//! The work that screens hand to workers. Both sides come from one build, so the bytes between
//! them need no version.

pub mod course;
pub mod engine;
pub mod files;
pub mod generator;
pub mod pdf;
pub mod photo;
pub mod pictures;
pub mod reader;
pub mod tutor;

use serde::Serialize;
use serde::de::DeserializeOwned;

/// Something that a worker can do.
pub trait Request: Serialize + DeserializeOwned {
    type Reply: Serialize + DeserializeOwned;

    fn answer(self) -> Self::Reply;
}

/// Where a request is sent. `serve!` implements it.
pub trait Served: Request {
    /// The name of the WebAssembly module that answers it.
    const MODULE: &str;
    /// What tells it from that module's other requests.
    const TAG: u8;

    fn encode(&self) -> Vec<u8> {
        postcard::to_extend(self, vec![Self::TAG]).unwrap_or_default()
    }
}

fn answer<R: Request>(request: &[u8]) -> Option<Vec<u8>> {
    postcard::to_allocvec(&postcard::from_bytes::<R>(request).ok()?.answer()).ok()
}

/// A part of a file, as bytes that the screen passes on without reading.
fn packed(part: &impl Serialize) -> serde_bytes::ByteBuf {
    postcard::to_allocvec(part).unwrap_or_default().into()
}

fn unpacked<T: DeserializeOwned>(part: serde_bytes::ByteBuf) -> T {
    postcard::from_bytes(&part).expect("this build packed it")
}

/// Lists a module's requests, and defines its `answer`.
macro_rules! serve {
    ($module:literal: $($tag:literal $request:ident),*) => {
        $(
            impl super::Served for $request {
                const MODULE: &str = $module;
                const TAG: u8 = $tag;
            }
        )*

        /// Does an encoded request, and encodes its reply.
        pub fn answer(request: &[u8]) -> Option<Vec<u8>> {
            match request.split_first()? {
                $(($tag, request) => super::answer::<$request>(request),)*
                _ => None,
            }
        }
    };
}
use serve;
