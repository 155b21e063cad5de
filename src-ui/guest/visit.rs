//! What a guest's page has in place of the app: its settings, its address and plain requests.

use jogak_api::{Fault, Request, Settings};
use jogak_puzzle::PictureId;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{RequestInit, Response};

use crate::{
    backend::{Engine, Reply, at_once},
    memory::{recall, remember},
};

pub struct Visit;

impl Engine for Visit {
    fn ask(&self, request: Request) -> Reply<String> {
        at_once(match request {
            Request::Settings {} => {
                serde_json::to_string(&recall::<Settings>("settings").unwrap_or_default()).map_err(Fault::from)
            }
            Request::SetSettings { settings } => {
                remember("settings", &settings);
                Ok("null".into())
            }
            _ => Err(Fault::NeedsApp),
        })
    }

    fn url(&self, picture: &PictureId) -> String {
        format!("/room/{}/picture/{}", token().unwrap_or_default(), picture.0)
    }
}

pub fn token() -> Option<String> {
    let token = window().location().hash().ok()?.strip_prefix('#')?.to_owned();
    (!token.is_empty() && token.chars().all(|symbol| symbol.is_ascii_hexdigit())).then_some(token)
}

pub fn is_tv() -> bool {
    window().location().pathname().is_ok_and(|path| path == "/tv")
}

/// A POST if there is a body. Gives the status and the text, or `None` if nobody answers.
pub async fn fetch(path: &str, body: Option<&str>) -> Option<(u16, String)> {
    let request = RequestInit::new();
    if let Some(body) = body {
        request.set_method("POST");
        request.set_body(&body.into());
    }
    let response: Response =
        JsFuture::from(window().fetch_with_str_and_init(path, &request)).await.ok()?.unchecked_into();
    Some((response.status(), JsFuture::from(response.text().ok()?).await.ok()?.as_string()?))
}
