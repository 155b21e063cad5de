//! News that belongs to no form. It stays until it is closed or replaced.

use std::sync::{Arc, LazyLock};

use jogak_api::{Delivery, Fault};
use leptos::{prelude::*, task::spawn_local};

use super::{Button, IconButton, Problem};
use crate::{
    lasting::lasting,
    text::{Text, file, general, play},
};

#[derive(Clone)]
enum News {
    Fault(Fault),
    Done { text: Text, undo: Option<Arc<dyn Fn() + Send + Sync>> },
}

static NEWS: LazyLock<ArcRwSignal<Option<News>>> = LazyLock::new(ArcRwSignal::default);

pub fn fault(fault: Fault) {
    NEWS.set(Some(News::Fault(fault)));
}

pub fn done(text: Text) {
    NEWS.set(Some(News::Done { text, undo: None }));
}

pub fn undoable(text: Text, undo: impl Fn() + Send + Sync + 'static) {
    NEWS.set(Some(News::Done { text, undo: Some(Arc::new(undo)) }));
}

pub fn dismiss() {
    NEWS.set(None);
}

/// Runs a task, and shows its fault if it has one.
pub fn attempt(task: impl Future<Output = Result<(), Fault>> + 'static) {
    spawn_local(async { task.await.unwrap_or_else(fault) });
}

/// Runs a call that saves a file, and says `saved` only if it is known to be. A phone shows its dialog
/// only once the file is written, so a second press meanwhile does nothing.
pub fn saving(call: impl Future<Output = Result<Delivery, Fault>> + 'static, saved: Text) {
    let is_saving = || matches!(*NEWS.read_untracked(), Some(News::Done { text: file::SAVING, .. }));
    if is_saving() {
        return;
    }
    done(file::SAVING);
    attempt(async move {
        match call.await? {
            Delivery::Saved => done(saved),
            Delivery::Cancelled | Delivery::Offered if is_saving() => dismiss(),
            Delivery::Cancelled | Delivery::Offered => {}
        }
        Ok(())
    });
}

/// Each dialog has its own, since it covers the page's.
#[component]
pub fn Toasts() -> impl IntoView {
    move || {
        let body = match lasting(&*NEWS).get()? {
            News::Fault(fault) => view! { <Problem fault=Some(fault) /> }.into_any(),
            News::Done { text, undo } => {
                let undo = undo.map(|undo| {
                    let press = move || {
                        dismiss();
                        undo();
                    };
                    view! { <Button label=play::UNDO on_press=press /> }
                });
                view! { <p role="status">{text.live()}</p> {undo} }.into_any()
            }
        };
        Some(view! { <div class="toast">{body} <IconButton label=general::CLOSE icon="x" on_press=dismiss /></div> })
    }
}
