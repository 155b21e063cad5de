//! The one way in for files, whether picked, pasted, dropped or sent by another app.

use jogak_api::{Client, Draft, Fault, Opened};
use leptos::{ev, prelude::*, task::spawn_local};

use crate::{
    app::Nav,
    backend::Backend,
    home::OpenedSheet,
    text::file,
    widgets::{Button, JobProgress, Sheet, listen, toast},
};

#[derive(Clone, Copy)]
pub struct Intake {
    /// Photos for the making screen to take.
    pub drafts: RwSignal<Vec<Draft>>,
    pub busy: RwSignal<bool>,
    report: RwSignal<Option<Opened>>,
    /// With what follows the explanation.
    explains_permission: RwSignal<Option<fn(Self)>>,
    nav: Nav,
}

impl Intake {
    pub fn provide(nav: Nav) -> Self {
        let intake = Self {
            drafts: RwSignal::default(),
            busy: RwSignal::default(),
            report: RwSignal::default(),
            explains_permission: RwSignal::default(),
            nav,
        };
        provide_context(intake);
        // WebKitGTK sends no paste event outside a field, and shows no picture in one.
        listen(ev::keydown, move |event| {
            let is_paste = (event.ctrl_key() || event.meta_key()) && event.code() == "KeyV" && !event.repeat();
            if is_paste && event_target::<web_sys::Element>(&event).tag_name() != "INPUT" && !nav.is_playing() {
                intake.take(Backend.paste());
            }
        });
        intake
    }

    pub fn get() -> Self {
        expect_context()
    }

    pub fn pick_photos(self) {
        self.pick(|intake| intake.take(Backend.pick_photos()));
    }

    pub fn fill_box(self) {
        self.pick(|intake| intake.take(async { Backend.fill_box(false).await.map(|()| None) }));
    }

    fn pick(self, go_on: fn(Self)) {
        self.busy.set(true);
        spawn_local(async move {
            match Backend.asks_photo_permission().await {
                Ok(true) => self.explains_permission.set(Some(go_on)),
                _ => go_on(self),
            }
        });
    }

    pub fn open_file(self) {
        self.take(Backend.open_file());
    }

    pub fn open_waiting(self) {
        self.take(Backend.open_waiting());
    }

    fn restore(self) {
        self.report.set(None);
        toast::done(file::RESTORING);
        self.take(Backend.restore_backups());
    }

    fn close_report(self) {
        if self.report.write().take().is_some_and(|opened| !opened.backups.is_empty()) {
            toast::attempt(Backend.decline_backups());
        }
    }

    pub fn take(self, call: impl Future<Output = Result<Option<Opened>, Fault>> + 'static) {
        self.busy.set(true);
        toast::attempt(async move {
            let opened = call.await;
            self.busy.set(false);
            let Some(mut opened) = opened? else { return Ok(()) };
            let drafts = std::mem::take(&mut opened.drafts);
            if !drafts.is_empty() {
                self.drafts.set(drafts);
                self.nav.create();
            }
            // The game that was on screen may have gone further in the backup.
            if opened.restored.is_some() && self.nav.is_playing_alone() {
                self.nav.leave_game();
            }
            if opened != Opened::default() {
                self.report.set(Some(opened));
                self.nav.shelf.notify();
            }
            Ok(())
        });
    }

    /// Of what came unasked. It leaves the screen behind it as it is, and gives way to what was asked for.
    pub fn tell(self, opened: Opened) {
        self.report.write().get_or_insert(opened);
    }
}

#[component]
pub fn IntakeReport() -> impl IntoView {
    let intake = Intake::get();
    let sheet = move |opened| {
        view! { <OpenedSheet opened on_restore=move || intake.restore() on_close=move || intake.close_report() /> }
    };
    view! {
        <Show when=move || intake.busy.get()>
            <JobProgress label=file::OPENING />
        </Show>
        <Show when=move || intake.explains_permission.read().is_some()>
            <PermissionSheet intake />
        </Show>
        {move || intake.report.get().map(sheet)}
    }
}

/// Android's own question says nothing of places, and one of its answers has people choose each photo twice.
#[component]
fn PermissionSheet(intake: Intake) -> impl IntoView {
    let go_on = move || {
        let go_on = intake.explains_permission.write().take();
        go_on.into_iter().for_each(|go_on| go_on(intake));
    };
    let give_up = move || {
        intake.explains_permission.set(None);
        intake.busy.set(false);
    };
    view! {
        <Sheet title=file::PERMISSION on_close=give_up>
            <p>{file::PERMISSION_WHY.live()}</p>
            <p>{file::PERMISSION_HOW.live()}</p>
            <Button label=file::CONTINUE kind="primary" on_press=go_on />
        </Sheet>
    }
}
