//! Several files as one ZIP, and several ZIPs as one.

use std::io::Write;

use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, ZipArchiveWriter};

/// 2 January 1980, the first day that a ZIP can name in every time zone. The same pictures then
/// always give the same file.
const NO_DATE: i64 = 315_619_200;

pub struct Entry {
    pub name: String,
    pub bytes: Vec<u8>,
}

pub fn zip(entries: impl Iterator<Item = Entry>) -> Result<Vec<u8>, rawzip::Error> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for Entry { name, bytes } in entries {
        // Without permissions, Info-ZIP takes the archive for one from DOS, and garbles its names.
        let (mut entry, config) = archive
            .new_file(&name)
            .compression_method(CompressionMethod::DEFLATE)
            .unix_permissions(0o644)
            .last_modified(UtcDateTime::from_unix(NO_DATE))
            .start()?;
        let mut writer = config
            .wrap(flate2::write::DeflateEncoder::new(&mut entry, flate2::Compression::fast()));
        writer.write_all(&bytes)?;
        let (encoder, descriptor) = writer.finish()?;
        encoder.finish()?;
        entry.finish(descriptor)?;
    }
    archive.finish()
}

/// One archive with the entries of all these, which `zip` wrote. It comes in pieces, so that no entry is
/// copied: a thousand pictures would crowd a phone.
pub fn joined(mut archives: Vec<Vec<u8>>) -> Vec<Vec<u8>> {
    let (mut directory, mut end, mut offset, mut count) = (Vec::new(), Vec::new(), 0, 0);
    for archive in &mut archives {
        end = archive.split_off(archive.len() - END_RECORD);
        let mut records = archive.split_off(field::<4>(&end, END_OFFSET));
        let mut at = 0;
        while at < records.len() {
            let record = &mut records[at..];
            set_field::<4>(record, RECORD_OFFSET, field::<4>(record, RECORD_OFFSET) + offset);
            at += RECORD + RECORD_LENGTHS.map(|at| field::<2>(record, at)).iter().sum::<usize>();
            count += 1;
        }
        directory.append(&mut records);
        offset += archive.len();
    }
    END_COUNTS.into_iter().for_each(|at| set_field::<2>(&mut end, at, count));
    set_field::<4>(&mut end, END_SIZE, directory.len());
    set_field::<4>(&mut end, END_OFFSET, offset);
    archives.extend([directory, end]);
    archives
}

/// The fixed part of a record of the central directory. In it: the lengths of its name, extra field and
/// comment, and where its entry starts.
const RECORD: usize = 46;
const RECORD_LENGTHS: [usize; 3] = [28, 30, 32];
const RECORD_OFFSET: usize = 42;
/// The record that ends an archive. In it: the number of entries, and the directory's size and start.
const END_RECORD: usize = 22;
const END_COUNTS: [usize; 2] = [8, 10];
const END_SIZE: usize = 12;
const END_OFFSET: usize = 16;

fn field<const BYTES: usize>(record: &[u8], at: usize) -> usize {
    record[at..at + BYTES].iter().rev().fold(0, |value, &byte| value << 8 | usize::from(byte))
}

fn set_field<const BYTES: usize>(record: &mut [u8], at: usize, value: usize) {
    record[at..at + BYTES].copy_from_slice(&value.to_le_bytes()[..BYTES]);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn joined_archives_are_the_archive_of_all_their_entries() {
        let of = |numbers: std::ops::Range<usize>| {
            zip(numbers.map(|i| Entry { name: format!("لغز-{i}"), bytes: vec![i as u8; i] }))
                .unwrap()
        };
        assert_eq!(joined(vec![of(0..3), of(3..4), of(4..300)]).concat(), of(0..300));
    }
}
