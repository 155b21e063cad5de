//! A version byte, and then JSON under zlib, which also keeps answers from showing in an editor.

use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};
use serde::{Serialize, de::DeserializeOwned};

const VERSION: u8 = 1;
const MAX_JSON_BYTES: usize = 24_000_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum ShareError {
    #[error("it is cut off or altered")]
    Damaged,
    #[error("a newer Jogak wrote it")]
    Newer,
}

pub(crate) fn pack(value: &impl Serialize) -> Vec<u8> {
    let json = serde_json::to_vec(value).expect("types whose keys are all text");
    [vec![VERSION], compress_to_vec_zlib(&json, 9)].concat()
}

pub(crate) fn unpack<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, ShareError> {
    match bytes.split_first() {
        Some((&VERSION, packed)) => {
            let json = decompress_to_vec_zlib_with_limit(packed, MAX_JSON_BYTES).map_err(|_| ShareError::Damaged)?;
            serde_json::from_slice(&json).map_err(|_| ShareError::Damaged)
        }
        Some((&version, _)) if version > VERSION => Err(ShareError::Newer),
        _ => Err(ShareError::Damaged),
    }
}
