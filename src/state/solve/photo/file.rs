//! From a file to a picture. Nothing is decoded that its header shows to be too large.

use crate::format::picture::{Header, Unfit, check_size};
use crate::photo::Picture;
use crate::state::Failed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unopened {
    Unfit(Unfit),
    /// The browser lost the file.
    File,
    Worker,
}

/// What the browser can do with a file.
pub trait PictureFile {
    fn bytes(&self) -> u64;
    fn media_type(&self) -> String;
    /// Its first `HEAD_BYTES`.
    async fn head(&self) -> Option<Vec<u8>>;
    /// Its width and height, if the browser can show it.
    async fn measure(&self) -> Option<[u32; 2]>;
    /// `None` if the browser cannot decode it.
    async fn decode(&self) -> Result<Option<Picture>, Failed>;
}

pub async fn open(file: &impl PictureFile) -> Result<Picture, Unopened> {
    let head = file.head().await.ok_or(Unopened::File)?;
    let header = Header::read(&head, file.bytes(), &file.media_type()).map_err(Unopened::Unfit)?;
    let undecoded = Unopened::Unfit(Unfit::Undecoded(header.format));
    let size = match header.size {
        Some(size) => size,
        None => file.measure().await.ok_or(undecoded)?,
    };
    check_size(size).map_err(Unopened::Unfit)?;
    file.decode().await.map_err(|Failed| Unopened::Worker)?.ok_or(undecoded)
}

#[cfg(test)]
mod tests {
    use std::pin::pin;
    use std::task::{Context, Poll, Waker};

    use super::*;
    use crate::format::picture::Format;

    /// Its header states no size, so the browser must measure it.
    struct Drawing {
        size: Option<[u32; 2]>,
        decoded: Result<Option<Picture>, Failed>,
    }

    impl PictureFile for Drawing {
        fn bytes(&self) -> u64 {
            6
        }

        fn media_type(&self) -> String {
            "image/svg+xml".into()
        }

        async fn head(&self) -> Option<Vec<u8>> {
            Some(b"<svg/>".into())
        }

        async fn measure(&self) -> Option<[u32; 2]> {
            self.size
        }

        async fn decode(&self) -> Result<Option<Picture>, Failed> {
            assert_eq!(self.size, Some([1, 1]), "only what has passed the checks is decoded");
            self.decoded.clone()
        }
    }

    #[test]
    fn each_cause_has_its_own_refusal() {
        let dot = Picture { width: 1, height: 1, pixels: vec![0] };
        let damaged = Err(Unopened::Unfit(Unfit::Undecoded(Format::Common)));
        let too_large = Err(Unopened::Unfit(Unfit::TooLarge { megapixels: 400 }));
        for (size, decoded, expected) in [
            (Some([1, 1]), Ok(Some(dot)), Ok(1)),
            (Some([1, 1]), Ok(None), damaged),
            (Some([1, 1]), Err(Failed), Err(Unopened::Worker)),
            (Some([20_000, 20_000]), Ok(None), too_large),
            (None, Ok(None), damaged),
        ] {
            let file = Drawing { size, decoded };
            let opened = pin!(open(&file)).poll(&mut Context::from_waker(Waker::noop()));
            assert_eq!(opened.map_ok(|picture| picture.width), Poll::Ready(expected));
        }
    }
}
