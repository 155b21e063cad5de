//! What a guest's page has in place of the app: its settings and its address.

use jogak_api::{Fault, Request, Settings};
use jogak_puzzle::PictureId;
use leptos::prelude::*;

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
