//! Plain requests, to wherever the page came from.

use js_sys::Uint8Array;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{RequestInit, Response};

/// A POST if there is a body. Gives the status and the body, or `None` if nobody answers.
pub async fn fetch(path: &str, body: Option<&[u8]>) -> Option<(u16, Vec<u8>)> {
    let request = RequestInit::new();
    if let Some(body) = body {
        request.set_method("POST");
        request.set_body(&Uint8Array::from(body));
    }
    let response: Response =
        JsFuture::from(window().fetch_with_str_and_init(path, &request)).await.ok()?.unchecked_into();
    Some((response.status(), Uint8Array::new(&JsFuture::from(response.array_buffer().ok()?).await.ok()?).to_vec()))
}

/// The address of a file that a shared page holds within itself.
pub fn embedded(name: &str) -> Option<String> {
    document().get_element_by_id(name)?.get_attribute("href")
}
