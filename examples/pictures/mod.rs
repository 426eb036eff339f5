//! Picture files, shrunk as the page shrinks them.

use image::{ImageReader, ImageResult};
use waraqa::internal::photo::Picture;

/// The orientation tag is ignored: the reader finds the way up by itself.
pub fn open(path: &str) -> ImageResult<Picture> {
    let rgba = ImageReader::open(path)?.with_guessed_format()?.decode()?.into_rgba8();
    Ok(Picture::from_rgba(rgba.width() as usize, rgba.height() as usize, &rgba).shrunk())
}
