//! The UI's entry points for people who have no app.

/// Each file's name, media type and gzipped bytes.
type Files = &'static [(&'static str, &'static str, &'static [u8])];

/// What a room serves.
pub static FILES: Files = include!(concat!(env!("OUT_DIR"), "/guest.rs"));
/// What a relay serves.
pub static RELAY_FILES: Files = include!(concat!(env!("OUT_DIR"), "/relay.rs"));
/// The relay's page as one HTML file, which lacks only a share.
pub static SHARE_PAGE: &str = include_str!(concat!(env!("OUT_DIR"), "/share.html"));
/// The map without its finest outlines, which are most of its size.
pub static LIGHT_MAP: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/light-map.bin"));
