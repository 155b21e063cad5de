//! iOS may discard the scene of an app in the background, and then connects a new, empty one.

use tauri::{AppHandle, Manager, WebviewWindowBuilder};

use crate::arrivals::Arrivals;

/// The new page finds the game or the room where it was, as after any reload.
pub fn reconnect(app: &AppHandle) {
    for config in app.config().app.windows.iter().filter(|config| app.get_webview_window(&config.label).is_none()) {
        if let Err(error) = WebviewWindowBuilder::from_config(app, config).and_then(WebviewWindowBuilder::build) {
            eprintln!("jogak: {error}");
            // The next launch is a fresh one, where this screen would stay black.
            app.exit(1);
        }
    }
    // The file that brought the app back is not named.
    app.state::<Arrivals>().add([]);
}
