//! The native shell around [`jogak_app::App`]: a window, two commands, a picture protocol, the
//! system's dialogs and the files that other apps send.

mod arrivals;
mod clipboard;
mod commands;
mod dialogs;
#[cfg(desktop)]
mod launches;
mod pictures;
#[cfg(target_os = "ios")]
mod scenes;
mod shared_app;
mod system;

use std::error::Error;

use jogak_documents::Address;
use tauri::{App, AppHandle, DragDropEvent, Manager, RunEvent, WindowEvent};

use crate::{
    arrivals::Arrivals,
    dialogs::Dialogs,
    shared_app::SharedApp,
    system::{Files, ThisSystem},
};

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    match build() {
        Ok(app) => app.run(handle),
        Err(error) => {
            eprintln!("jogak: {error}");
            std::process::exit(1);
        }
    }
}

/// The window opens only when the app runs, so its page never finds its commands unanswered.
fn build() -> Result<App, Box<dyn Error>> {
    // Tauri would do this itself, and panic if it failed.
    #[cfg(target_os = "linux")]
    gtk::init().map_err(|_| "there is no display to open a window on; start it from a desktop, or use jogak-cli")?;
    let app = tauri::Builder::default()
        .plugin(tauri_plugin_dialog::init())
        .plugin(jogak_device::init())
        .register_asynchronous_uri_scheme_protocol("picture", pictures::serve)
        .invoke_handler(tauri::generate_handler![commands::ask, commands::play])
        .build(tauri::generate_context!())?;
    let data_folder = app.path().app_data_dir()?;
    let (arrivals, queue) = Arrivals::new();
    app.manage(arrivals);
    // A second launch ends here, before it has touched the store.
    #[cfg(desktop)]
    launches::join(app.handle(), &data_folder)?;
    let system = ThisSystem::new(app.handle())?;
    let dialogs = Dialogs { app: app.handle().clone(), system: system.clone() };
    app.manage(SharedApp::open(move || {
        dialogs.system.prepare(&data_folder);
        jogak_app::App::open(&data_folder, dialogs)
    }));
    queue.serve(app.handle().clone(), system);
    Ok(app)
}

fn handle(app: &AppHandle, event: RunEvent) {
    match event {
        RunEvent::WindowEvent { event: WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }), .. } => {
            app.state::<Arrivals>().add(paths.into_iter().map(Address::Path));
        }
        #[cfg(any(mobile, target_os = "macos"))]
        RunEvent::Opened { urls } => app.state::<Arrivals>().add(urls.into_iter().filter_map(Address::from_url)),
        // iOS does not name the file that starts the app.
        #[cfg(mobile)]
        RunEvent::Ready => app.state::<Arrivals>().add([]),
        #[cfg(target_os = "ios")]
        RunEvent::SceneRequested { .. } => scenes::reconnect(app),
        // iOS takes the window of an app in the background, to save memory, and the app goes on.
        #[cfg(target_os = "ios")]
        RunEvent::ExitRequested { code: None, api, .. } => api.prevent_exit(),
        // A phone may end a suspended app without a word. Android also suspends us behind each picker.
        #[cfg(mobile)]
        RunEvent::WindowEvent { event: WindowEvent::Suspended, .. } => app.state::<SharedApp>().suspend(),
        // Tauri ends the process without dropping its state.
        RunEvent::Exit => app.state::<SharedApp>().suspend(),
        _ => {}
    }
}
