#![expect(unsafe_code, reason = "Objective-C is called from here")]

use std::{io, path::Path, sync::mpsc};

use objc2::{MainThreadMarker, MainThreadOnly, rc::Retained, runtime::AnyObject};
use objc2_foundation::{NSArray, NSNumber, NSString, NSURL, NSURLIsExcludedFromBackupKey};
use objc2_ui_kit::{UIActivityViewController, UIApplication, UIPopoverArrowDirection, UIViewController};
use serde::Deserialize;
use serde_json::json;
use tauri::{
    Manager, Runtime, Url,
    plugin::{PluginApi, PluginHandle},
};

use crate::{Device, DeviceError, native_call};

// The dialog plugin's Rust takes every failure for a cancel, so we call an instance of its Swift ourselves.
tauri::ios_plugin_binding!(init_plugin_dialog);

pub struct Native<R: Runtime>(PluginHandle<R>);

/// Each reply is null if the user cancels.
#[derive(Deserialize)]
struct Picked {
    files: Option<Vec<Url>>,
}

#[derive(Deserialize)]
struct Exported {
    file: Option<String>,
}

impl<R: Runtime> Native<R> {
    pub fn new(api: PluginApi<R, ()>) -> Result<Self, DeviceError> {
        Ok(Self(api.register_ios_plugin(init_plugin_dialog)?))
    }

    pub fn keep_awake(&self, on: bool) -> Result<(), DeviceError> {
        Ok(self.0.app().run_on_main_thread(move || {
            if let Some(main_thread) = MainThreadMarker::new() {
                UIApplication::sharedApplication(main_thread).setIdleTimerDisabled(on);
            }
        })?)
    }

    pub fn ask_local_network(&self) -> Result<bool, DeviceError> {
        Ok(true)
    }
}

/// iOS's own.
impl<R: Runtime> Device<R> {
    /// Gives nothing if the user cancels.
    pub fn choose_photos(&self) -> io::Result<Vec<Url>> {
        let options = json!({ "multiple": true, "pickerMode": "image" });
        native_call::call(&self.0.0, "showFilePicker", options).map(|Picked { files }| files.unwrap_or_default())
    }

    /// False if the user cancels. The Swift looks for this "name" in `Documents`, and exports what it finds.
    pub fn export(&self, within_documents: &Path) -> io::Result<bool> {
        let options = json!({ "fileName": within_documents.to_string_lossy() });
        native_call::call(&self.0.0, "saveFileDialog", options).map(|Exported { file }| file.is_some())
    }

    pub fn show_share_sheet(&self, file: &Path) -> io::Result<()> {
        let file = file.to_owned();
        self.offer(move || NSURL::from_file_path(file).map(Into::into))
    }

    /// Shows the share sheet.
    pub fn offer_text(&self, text: &str) -> io::Result<()> {
        let text = text.to_owned();
        self.offer(move || Some(NSString::from_str(&text).into()))
    }

    /// `item` makes a file's URL or a string, on the main thread.
    fn offer(&self, item: impl FnOnce() -> Option<Retained<AnyObject>> + Send + 'static) -> io::Result<()> {
        let window = self.0.0.app().webview_windows().into_values().next().ok_or(io::ErrorKind::NotConnected)?;
        let (report, outcome) = mpsc::channel();
        let shown = window.with_webview(move |webview| {
            // SAFETY: Tauri gives the web view's live controller, and runs this on the main thread.
            let parent = unsafe { webview.view_controller().cast::<UIViewController>().as_ref() };
            let _ = report.send(parent.and_then(|parent| present_share_sheet(parent, &*item()?)));
        });
        shown.map_err(io::Error::other)?;
        outcome.recv().ok().flatten().ok_or_else(|| io::Error::other("the share sheet cannot be shown"))
    }

    pub fn exclude_from_backups(&self, folder: &Path) -> io::Result<()> {
        let url = NSURL::from_directory_path(folder).ok_or(io::ErrorKind::InvalidFilename)?;
        // SAFETY: this key takes a boolean number.
        unsafe { url.setResourceValue_forKey_error(Some(&NSNumber::new_bool(true)), NSURLIsExcludedFromBackupKey) }
            .map_err(|error| io::Error::other(error.to_string()))
    }
}

fn present_share_sheet(parent: &UIViewController, item: &AnyObject) -> Option<()> {
    let (items, sheet) = (NSArray::<AnyObject>::from_slice(&[item]), UIActivityViewController::alloc(parent.mtm()));
    // SAFETY: a file's URL and a string are items that the sheet takes.
    let sheet = unsafe { UIActivityViewController::initWithActivityItems_applicationActivities(sheet, &items, None) };
    // On an iPad it is a popover, which ends the app unless it is given a place.
    if let Some(popover) = sheet.popoverPresentationController() {
        let view = parent.view()?;
        popover.setSourceView(Some(&view));
        popover.setSourceRect(view.bounds());
        popover.setCanOverlapSourceViewRect(true);
        popover.setPermittedArrowDirections(UIPopoverArrowDirection::empty());
    }
    parent.presentViewController_animated_completion(&sheet, true, None);
    Some(())
}
