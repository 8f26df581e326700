//! The site that is embedded in the binary.

/// The page itself.
pub const INDEX: &str = "index.html";

/// Every file of the site.
pub static FILES: &[File] = include!(concat!(env!("OUT_DIR"), "/site.rs"));

/// One file of the site.
pub struct File {
    /// Its address, relative to the page.
    pub name: &'static str,
    /// Its bytes.
    pub contents: &'static [u8],
}

/// A short text that changes when `contents` does.
pub fn checksum(contents: &[u8]) -> String {
    let mut crc = flate2::Crc::new();
    crc.update(contents);
    format!("{:08x}-{:x}", crc.sum(), contents.len())
}
