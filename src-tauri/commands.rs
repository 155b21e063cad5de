use jogak_api::{Calls, Fault, Request};
use jogak_session::{Batch, Update};
use serde_json::Value;
use tauri::{State, async_runtime::spawn_blocking};

use crate::shared_app::SharedApp;

/// Synchronous, which is the quickest way through Tauri. It shares its thread with all input on
/// Android, so it waits for nothing but the saving of a result.
#[tauri::command]
pub fn play(app: State<'_, SharedApp>, batch: Batch) -> Result<Update, Fault> {
    app.play(&batch)
}

#[tauri::command]
pub async fn ask(app: State<'_, SharedApp>, request: Request) -> Result<Value, Fault> {
    let app = app.inner().clone();
    spawn_blocking(move || app.answer(request)).await.map_err(Fault::internal)?
}
