use std::io;

use serde::de::DeserializeOwned;
use serde_json::Value;
use tauri::{
    Runtime,
    plugin::{PluginHandle, mobile::PluginInvokeError},
};

/// Calls Kotlin or Swift. The code of a rejection is an `errno`, which tells a full disk from other failures.
pub fn call<Reply: DeserializeOwned>(
    plugin: &PluginHandle<impl Runtime>,
    method: &str,
    arguments: Value,
) -> io::Result<Reply> {
    plugin.run_mobile_plugin(method, arguments).map_err(|error| match error {
        PluginInvokeError::InvokeRejected(rejection) => match rejection.code.and_then(|code| code.parse().ok()) {
            Some(errno) => io::Error::from_raw_os_error(errno),
            None => io::Error::other(rejection.message.unwrap_or_default()),
        },
        other => io::Error::other(other),
    })
}
