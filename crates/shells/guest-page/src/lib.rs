//! The guest's entry point of the UI, for a room to serve.

/// Each file's name, media type and gzipped bytes.
pub static FILES: &[(&str, &str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));
