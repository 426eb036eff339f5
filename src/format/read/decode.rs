//! From a file's bytes to its text.

/// Decodes UTF-8, or UTF-16 that has a byte order mark. Any other byte becomes U+FFFD, which
/// [`read`](super::read) takes as a letter in a title, and among cells as a separator or an empty cell.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}
