//! Each call is a method of `DevicePlugin.kt`.

use std::{fs::File, io, os::fd::FromRawFd};

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tauri::{
    Runtime, Url,
    plugin::{PluginApi, PluginHandle},
};

use crate::{Device, DeviceError, native_call};

pub struct Native<R: Runtime>(PluginHandle<R>);

impl<R: Runtime> Native<R> {
    pub fn new(api: PluginApi<R, ()>) -> Result<Self, DeviceError> {
        Ok(Self(api.register_android_plugin("app.jogak.device", "DevicePlugin")?))
    }

    pub fn keep_awake(&self, on: bool) -> Result<(), DeviceError> {
        Ok(self.0.run_mobile_plugin("keepAwake", json!({ "on": on }))?)
    }

    pub fn ask_local_network(&self) -> Result<bool, DeviceError> {
        Ok(self.0.run_mobile_plugin("askLocalNetwork", ())?)
    }
}

/// Android's own.
impl<R: Runtime> Device<R> {
    pub fn call_kotlin<Reply: DeserializeOwned>(&self, method: &str, arguments: Value) -> io::Result<Reply> {
        native_call::call(&self.0.0, method, arguments)
    }

    /// Shows the share sheet.
    pub fn offer_text(&self, text: &str) -> io::Result<()> {
        self.call_kotlin("offerText", json!({ "text": text }))
    }

    #[expect(unsafe_code, reason = "a descriptor comes from Kotlin as a number")]
    pub fn open_document(&self, uri: &Url) -> io::Result<File> {
        let descriptor = self.call_kotlin("openDocument", json!({ "uri": uri }))?;
        // SAFETY: Kotlin has detached it, so it is open and nothing else closes it.
        Ok(unsafe { File::from_raw_fd(descriptor) })
    }
}
