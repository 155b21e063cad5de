//! Serves the UI to a browser on this machine, for tests and screenshots. It never ships.
//!
//! The page has a stand-in for Tauri's IPC that leads to a real [`App`], so every screen can be tried with
//! Chromium's touch and accessibility tools.

mod picker;

use std::{path::PathBuf, sync::Arc};

use axum::{
    Router,
    extract::{Path, State, WebSocketUpgrade, ws::Message},
    http::{StatusCode, header::CONTENT_TYPE},
    response::{Html, IntoResponse, Response},
    routing::{get, post},
};
use jogak_api::{Calls, Command, Fault};
use jogak_app::App;
use jogak_puzzle::PictureId;
use serde_json::{Value, json};
use tokio::net::TcpListener;

pub use self::picker::Picker;

struct Preview {
    bundle: PathBuf,
    app: App,
}

/// A wait for events holds a thread, which the runtime would otherwise wait for.
struct EndsWaits(Arc<Preview>);

impl Drop for EndsWaits {
    fn drop(&mut self) {
        self.0.app.end_events();
    }
}

/// Serves the files in `bundle`, with the store in `data`, until the future is dropped.
pub async fn serve(listener: TcpListener, bundle: PathBuf, data: PathBuf, picker: Picker) -> anyhow::Result<()> {
    let preview = Arc::new(Preview { bundle, app: App::open(&data, picker) });
    let _waits = EndsWaits(preview.clone());
    let router = Router::new()
        .route("/", get(page))
        .route("/hosted", get(page))
        .route("/ipc.js", get(([(CONTENT_TYPE, "text/javascript")], include_str!("ipc.js"))))
        .route("/ipc", post(invoke))
        .route("/ipc/play", get(converse))
        .route("/picture/{key}", get(picture))
        .route("/{name}", get(file))
        .with_state(preview);
    Ok(axum::serve(listener, router).await?)
}

async fn file(State(preview): State<Arc<Preview>>, Path(name): Path<String>) -> Result<Response, StatusCode> {
    let path = preview.bundle.join(std::path::Path::new(&name).file_name().ok_or(StatusCode::NOT_FOUND)?);
    let bytes = std::fs::read(&path).map_err(|_| StatusCode::NOT_FOUND)?;
    Ok(([(CONTENT_TYPE, mime_guess::from_path(path).first_or_octet_stream().to_string())], bytes).into_response())
}

async fn page(State(preview): State<Arc<Preview>>) -> Result<Html<String>, StatusCode> {
    let page = std::fs::read_to_string(preview.bundle.join("index.html")).map_err(|_| StatusCode::NOT_FOUND)?;
    Ok(Html(page.replace("</head>", r#"<script src="ipc.js"></script></head>"#)))
}

async fn picture(State(preview): State<Arc<Preview>>, Path(key): Path<String>) -> Result<Response, StatusCode> {
    let jpeg = preview.app.picture(&PictureId(key)).ok_or(StatusCode::NOT_FOUND)?;
    Ok(([(CONTENT_TYPE, "image/jpeg")], jpeg).into_response())
}

async fn converse(State(preview): State<Arc<Preview>>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.on_upgrade(async move |mut socket| {
        while let Some(Ok(Message::Text(body))) = socket.recv().await {
            let reply = invoke(State(preview.clone()), body.to_string()).await;
            let _ = socket.send(reply.into()).await;
        }
    })
}

/// Gives a `Result` as JSON.
async fn invoke(State(preview): State<Arc<Preview>>, body: String) -> String {
    let answer = move || -> Result<Value, Fault> {
        match serde_json::from_str(&body)? {
            Command::Ask(request) => preview.app.answer(request),
            Command::Play(batch) => Ok(serde_json::to_value(preview.app.play(&batch)?)?),
        }
    };
    json!(tokio::task::spawn_blocking(answer).await.unwrap_or_else(|panic| Err(Fault::internal(panic)))).to_string()
}
