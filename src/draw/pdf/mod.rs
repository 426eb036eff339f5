//! The PDF back end. Pages are drawn in runs that workers can share, and then bound into a file.

mod content;
mod document;
mod fonts;
mod outlines;
mod shaping;

#[cfg(test)]
mod tests;

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;

pub use content::Run;
pub use document::{bind, of_pages};
pub use outlines::outlined;

const POINTS_IN_A_MILLIMETRE: f32 = 72.0 / 25.4;

fn deflated(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(3));
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("memory takes any bytes")
}
