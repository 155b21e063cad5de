//! The photo box. It tells how many photos it has, and shows none of them.

use jogak_api::{Client, Filling, MAX_PICKED};
use leptos::prelude::*;

use crate::{
    app::Nav,
    backend::Backend,
    events::AppEvents,
    intake::Intake,
    lasting::lasting,
    text::{general, surprise},
    widgets::{Button, ConfirmButton, Problem, Sheet, toast},
};

#[component]
pub fn BoxSheet(#[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (nav, intake, events) = (Nav::get(), Intake::get(), AppEvents::get());
    let (news, photos) = (Memo::new(move |_| lasting(&events.photo_box).get()), events.photos_in_box());
    let (filling, can_pick_folder) =
        (Memo::new(move |_| news.read().filling.clone()), Memo::new(move |_| news.read().can_pick_folder));
    let size = move || surprise::SIZE.with(&[("count", &photos.get()), ("n", &news.read().bytes.div_ceil(1_000_000))]);
    let (is_filling, has_any) = (Memo::new(move |_| filling.read().waiting > 0), Memo::new(move |_| photos.get() > 0));
    view! {
        <Sheet title=surprise::BOX on_close>
            <p class="note">{move || surprise::BOX_NOTE.of(MAX_PICKED)}</p>
            <div class="row even">
                <Button label=surprise::ADD_PHOTOS icon="image-plus" on_press=move || intake.fill_box() />
                <Show when=move || can_pick_folder.get()>
                    <Button label=surprise::ADD_FOLDER icon="folder-open" on_press=|| toast::attempt(Backend.fill_box(true)) />
                </Show>
            </div>
            <Button label=surprise::SURPRISE icon="gift" kind="primary" disabled=Signal::derive(move || !has_any.get()) on_press=move || nav.begin(Backend.surprise()) />
            <strong>{size}</strong>
            <Show when=move || is_filling.get()>
                <div class="filling">
                    <progress aria-label=surprise::BOX.live() value=move || filling.read().done() max=move || filling.with(|filling| filling.done() + filling.waiting)></progress>
                    <Button label=surprise::STOP on_press=|| toast::attempt(Backend.stop_filling()) />
                </div>
            </Show>
            <p role="status" aria-busy=move || is_filling.get().to_string()>{move || report(&filling.read())}</p>
            <Problem fault=Signal::derive(move || filling.read().trouble.clone()) />
            <Show when=move || has_any.get()>
                <hr />
                <ConfirmButton label=surprise::EMPTY sure=general::SURE icon="trash-2" on_sure=|| toast::attempt(Backend.empty_box()) />
                <p class="note">{surprise::EMPTY_NOTE.live()}</p>
            </Show>
        </Sheet>
    }
}

/// `None` unless photos are being taken in.
pub fn progress(filling: &Filling) -> Option<String> {
    let done = filling.done();
    (filling.waiting > 0).then(|| surprise::FILLING.with(&[("n", &(done + 1)), ("count", &(done + filling.waiting))]))
}

fn report(filling: &Filling) -> String {
    let reasons =
        Vec::from_iter(filling.passed_over.iter().map(|&(reason, count)| surprise::passed_over(reason).of(count)));
    let first = progress(filling).or_else(|| (filling.done() > 0).then(|| surprise::ADDED.of(filling.added)));
    let second = (!reasons.is_empty()).then(|| surprise::PASSED_OVER.of(reasons.join(", ")));
    let third = (filling.left > 0).then(|| surprise::STOPPED.of(filling.left));
    Vec::from_iter(first.into_iter().chain(second).chain(third)).join(" ")
}

/// For a screen that offers a surprise. A fault is left for the press to meet.
pub fn prepare_surprise() {
    leptos::task::spawn_local(async { _ = Backend.prepare_surprise().await });
}
