//! Who answers the page: Tauri's commands in the app, and next to nothing in a guest's browser.

mod tauri;

use std::{pin::Pin, sync::OnceLock};

use jogak_api::{Client, Fault, Request};
use jogak_puzzle::PictureId;
use serde::de::DeserializeOwned;

pub use self::tauri::{Tauri, play};

pub type Reply<T> = Pin<Box<dyn Future<Output = Result<T, Fault>>>>;

pub trait Engine: Sync {
    /// The reply is JSON.
    fn ask(&self, request: Request) -> Reply<String>;
    fn url(&self, picture: &PictureId) -> String;
}

static ENGINE: OnceLock<&'static dyn Engine> = OnceLock::new();

#[derive(Clone, Copy)]
pub struct Backend;

pub fn install(engine: &'static dyn Engine) {
    ENGINE.get_or_init(|| engine);
}

pub fn at_once<T: 'static>(reply: Result<T, Fault>) -> Reply<T> {
    Box::pin(std::future::ready(reply))
}

impl Backend {
    fn engine(self) -> &'static dyn Engine {
        *ENGINE.get().expect("each entry point installs an engine")
    }

    pub fn url(self, picture: &PictureId) -> String {
        self.engine().url(picture)
    }

    /// The picture as a CSS value.
    pub fn css_url(self, picture: &PictureId) -> String {
        format!("url({:?})", self.url(picture))
    }
}

impl Client for Backend {
    async fn ask<Reply: DeserializeOwned>(&self, request: Request) -> Result<Reply, Fault> {
        Ok(serde_json::from_str(&self.engine().ask(request).await?)?)
    }
}
