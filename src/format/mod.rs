//! Puzzles in and out: the reader, exports and links.

#[cfg(feature = "page")]
pub mod archive;
#[cfg(feature = "page")]
pub mod export;
#[cfg(feature = "page")]
pub mod link;
#[cfg(feature = "page")]
pub mod notation;
#[cfg(feature = "page")]
pub mod picture;
pub mod read;
