//! A Tauri plugin for what Jogak needs of a device and Tauri lacks. It gives the page no command.
//!
//! Every system has a [`Device`], to which each phone adds its calls for files. Its methods may wait for the user or for the main thread,
//! so call them on a worker.

#[cfg(target_os = "android")]
mod android;
#[cfg(not(any(target_os = "android", target_os = "ios")))]
mod desktop;
#[cfg(target_os = "ios")]
mod ios;
#[cfg(any(target_os = "android", target_os = "ios"))]
mod native_call;

use tauri::{
    Manager, Runtime,
    plugin::{Builder, TauriPlugin},
};

#[cfg(target_os = "android")]
use android::Native;
#[cfg(not(any(target_os = "android", target_os = "ios")))]
use desktop::Native;
#[cfg(target_os = "ios")]
use ios::Native;

pub struct Device<R: Runtime>(Native<R>);

pub trait DeviceExt<R: Runtime> {
    fn device(&self) -> &Device<R>;
}

#[derive(Debug, thiserror::Error)]
pub enum DeviceError {
    #[cfg(any(target_os = "android", target_os = "ios"))]
    #[error(transparent)]
    Plugin(#[from] tauri::plugin::mobile::PluginInvokeError),
    #[cfg(target_os = "ios")]
    #[error(transparent)]
    MainThread(#[from] tauri::Error),
    #[error("the screen cannot be kept on: {detail}")]
    CannotKeepAwake { detail: String },
}

pub fn init<R: Runtime>() -> TauriPlugin<R> {
    Builder::new("device")
        .setup(|app, api| {
            app.manage(Device(Native::new(api)?));
            Ok(())
        })
        .build()
}

impl<R: Runtime> Device<R> {
    /// Keeps the screen from turning off by itself. The last call counts.
    pub fn keep_awake(&self, on: bool) -> Result<(), DeviceError> {
        self.0.keep_awake(on)
    }

    /// Whether devices on the local network may connect to us. Android 17 asks the user. iOS guards
    /// only outgoing connections, and a desktop's firewall asks by itself.
    pub fn ask_local_network(&self) -> Result<bool, DeviceError> {
        self.0.ask_local_network()
    }
}

impl<R: Runtime, M: Manager<R>> DeviceExt<R> for M {
    fn device(&self) -> &Device<R> {
        self.state::<Device<R>>().inner()
    }
}
