use jogak_api::{Command, Fault, Request};
use jogak_puzzle::PictureId;
use jogak_session::{Batch, Update};
use js_sys::JSON;
use wasm_bindgen::prelude::*;

use super::{Engine, Reply};

#[wasm_bindgen(js_namespace = __TAURI_INTERNALS__)]
extern "C" {
    #[wasm_bindgen(js_name = invoke, catch)]
    async fn invoke_command(command: &str, args: JsValue) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = convertFileSrc)]
    fn file_url(path: &str, protocol: &str) -> String;
}

pub struct Tauri;

impl Engine for Tauri {
    fn ask(&self, request: Request) -> Reply<String> {
        Box::pin(invoke(Command::Ask(request)))
    }

    fn url(&self, picture: &PictureId) -> String {
        file_url(&picture.0, "picture")
    }
}

pub async fn play(batch: Batch) -> Result<Update, Fault> {
    Ok(serde_json::from_str(&invoke(Command::Play(batch)).await?)?)
}

async fn invoke(command: Command) -> Result<String, Fault> {
    let args = JSON::parse(&serde_json::to_string(&command)?).map_err(|error| Fault::internal(to_json(&error)))?;
    match invoke_command(command.name(), args).await {
        Ok(reply) => Ok(to_json(&reply)),
        // Tauri's own errors are plain strings.
        Err(error) => Err(serde_json::from_str(&to_json(&error)).unwrap_or_else(|_| Fault::internal(to_json(&error)))),
    }
}

fn to_json(value: &JsValue) -> String {
    JSON::stringify(value).ok().and_then(|json| json.as_string()).unwrap_or_else(|| "null".into())
}
