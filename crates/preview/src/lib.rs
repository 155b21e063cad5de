//! Serves the UI to a browser on this machine, for tests and screenshots. It never ships.
//!
//! `/` is the UI as any browser gets it, with the game running in the page. `/hosted` is the same
//! UI with a stand-in for Tauri's IPC that leads to a real [`Host`], so every screen of the app can
//! be tried with Chromium's touch and accessibility tools.

use std::{
    io,
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::SeqCst},
    },
};

use axum::{
    Router,
    extract::{Path, State, WebSocketUpgrade, ws::Message},
    http::{StatusCode, header::CONTENT_TYPE},
    response::{Html, IntoResponse, Response},
    routing::{get, post},
};
use jogak_api::{Calls, Command, Delivery, Fault, Picture};
use jogak_host::{Host, OutgoingFile, Pasted, PickedFile, Purpose, Shell, Venue};
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::net::TcpListener;

/// Stands in for the system's dialogs.
#[derive(Clone, Default)]
pub struct Picker {
    /// What it hands over next.
    files: Arc<Mutex<Vec<PathBuf>>>,
    is_phone: Arc<AtomicBool>,
    asks_permission: Arc<AtomicBool>,
}

struct Preview {
    bundle: PathBuf,
    host: Host,
}

/// Serves the files in `bundle`, with the store in `data`, until the future is dropped.
pub async fn serve(listener: TcpListener, bundle: PathBuf, data: PathBuf, picker: Picker) -> anyhow::Result<()> {
    let router = Router::new()
        .route("/", get(|preview| file(preview, Path("index.html".into()))))
        .route("/hosted", get(hosted))
        .route("/ipc.js", get(([(CONTENT_TYPE, "text/javascript")], include_str!("ipc.js"))))
        .route("/ipc", post(invoke))
        .route("/ipc/play", get(converse))
        .route("/picture/{key}", get(picture))
        .route("/{name}", get(file))
        .with_state(Arc::new(Preview { bundle, host: Host::open(&data, picker) }));
    Ok(axum::serve(listener, router).await?)
}

impl Picker {
    pub fn offer(&self, files: Vec<PathBuf>) {
        *self.files.lock() = files;
    }

    /// From now on it has a share sheet, and asks for a permission before its next photos.
    pub fn act_as_phone(&self) {
        self.is_phone.store(true, SeqCst);
        self.asks_permission.store(true, SeqCst);
    }
}

impl Shell for Picker {
    fn pick_photos(&self) -> Result<Vec<PickedFile>, Fault> {
        self.asks_permission.store(false, SeqCst);
        Ok(self.files.lock().iter().map(|path| PickedFile::at(path)).collect())
    }

    fn asks_photo_permission(&self) -> bool {
        self.asks_permission.load(SeqCst)
    }

    fn paste(&self) -> Result<Pasted, Fault> {
        self.pick_photos().map(Pasted::Files)
    }

    fn venue(&self) -> Venue {
        Venue { page: jogak_guest_page::FILES, address: Some(([127, 0, 0, 1], 0).into()) }
    }

    /// Never overwrites, since the offer may be a photo that was meant to be picked.
    fn save(&self, file: OutgoingFile) -> io::Result<Delivery> {
        if file.purpose == Purpose::Share && self.is_phone.load(SeqCst) {
            return Ok(Delivery::Offered);
        }
        match self.files.lock().first() {
            Some(path) if path.exists() => Err(io::ErrorKind::AlreadyExists.into()),
            chosen => file.save_at(chosen),
        }
    }

    fn pick_file(&self) -> Result<Option<PickedFile>, Fault> {
        Ok(self.pick_photos()?.into_iter().next())
    }
}

async fn file(State(preview): State<Arc<Preview>>, Path(name): Path<String>) -> Result<Response, StatusCode> {
    let path = preview.bundle.join(std::path::Path::new(&name).file_name().ok_or(StatusCode::NOT_FOUND)?);
    let bytes = std::fs::read(&path).map_err(|_| StatusCode::NOT_FOUND)?;
    Ok(([(CONTENT_TYPE, mime_guess::from_path(path).first_or_octet_stream().to_string())], bytes).into_response())
}

async fn hosted(State(preview): State<Arc<Preview>>) -> Result<Html<String>, StatusCode> {
    let page = std::fs::read_to_string(preview.bundle.join("index.html")).map_err(|_| StatusCode::NOT_FOUND)?;
    Ok(Html(page.replace("</head>", r#"<script src="ipc.js"></script></head>"#)))
}

async fn picture(State(preview): State<Arc<Preview>>, Path(key): Path<String>) -> Result<Response, StatusCode> {
    let jpeg = preview.host.picture(&Picture(key)).ok_or(StatusCode::NOT_FOUND)?;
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
            Command::Ask(request) => preview.host.answer(request),
            Command::Play(batch) => Ok(serde_json::to_value(preview.host.play(&batch)?)?),
        }
    };
    json!(tokio::task::spawn_blocking(answer).await.unwrap_or_else(|panic| Err(Fault::internal(panic)))).to_string()
}
