//! The pictures that came sealed or within the page, under addresses that only this page has.

use std::{cell::RefCell, collections::BTreeMap};

use jogak_puzzle::PictureId;
use js_sys::{Array, Uint8Array};
use web_sys::{Blob, BlobPropertyBag, Url};

thread_local! {
    static URLS: RefCell<BTreeMap<PictureId, String>> = RefCell::default();
}

pub fn keep(picture: PictureId, jpeg: &[u8]) {
    URLS.with_borrow_mut(|urls| urls.extend(blob_url(jpeg, "image/jpeg").map(|url| (picture, url))));
}

/// The picture itself stands in for its thumbnail.
pub fn url(picture: &PictureId) -> String {
    URLS.with_borrow(|urls| urls.get(picture.full_size().as_ref().unwrap_or(picture)).cloned().unwrap_or_default())
}

/// With spaces between.
pub fn names() -> String {
    URLS.with_borrow(|urls| Vec::from_iter(urls.keys().map(|picture| &*picture.0)).join(" "))
}

pub fn blob_url(bytes: &[u8], kind: &str) -> Option<String> {
    let options = BlobPropertyBag::new();
    options.set_type(kind);
    let blob = Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(bytes)), &options).ok()?;
    Url::create_object_url_with_blob(&blob).ok()
}
