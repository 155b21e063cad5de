use std::{
    sync::{
        Mutex, PoisonError,
        mpsc::{self, Sender},
    },
    thread,
};

use tauri::{AppHandle, Runtime, plugin::PluginApi};

use crate::DeviceError;

pub struct Native<R: Runtime> {
    app: AppHandle<R>,
    /// The screen stays on until this is dropped.
    awake: Mutex<Option<Sender<()>>>,
}

impl<R: Runtime> Native<R> {
    pub fn new(api: PluginApi<R, ()>) -> Result<Self, DeviceError> {
        Ok(Self { app: api.app().clone(), awake: Mutex::default() })
    }

    pub fn keep_awake(&self, on: bool) -> Result<(), DeviceError> {
        let mut awake = self.awake.lock().unwrap_or_else(PoisonError::into_inner);
        if on != awake.is_some() {
            let (name, id) = (self.app.package_info().name.clone(), self.app.config().identifier.clone());
            *awake = on.then(|| hold_screen(name, id)).transpose()?;
        }
        Ok(())
    }

    pub fn ask_local_network(&self) -> Result<bool, DeviceError> {
        Ok(true)
    }
}

/// On a thread of its own, because Windows ties the request to the thread that made it.
fn hold_screen(name: String, id: String) -> Result<Sender<()>, DeviceError> {
    let ((hold, released), (report, outcome)) = (mpsc::channel(), mpsc::channel());
    thread::spawn(move || {
        let held = keepawake::Builder::default().display(true).app_name(name).app_reverse_domain(id).create();
        let _ = report.send(held.as_ref().map(|_| ()).map_err(ToString::to_string));
        let _ = released.recv();
    });
    let outcome = outcome.recv().unwrap_or_else(|error| Err(error.to_string()));
    outcome.map(|()| hold).map_err(|detail| DeviceError::CannotKeepAwake { detail })
}
