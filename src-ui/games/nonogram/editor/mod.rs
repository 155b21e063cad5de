//! Drawing a nonogram, or touching one up, with the verdict kept up to date.

mod drawing_session;
mod own_drawing;
mod resize;

use jogak_api::Client;
use jogak_nonogram::Board;
use jogak_nonogram_maker::Examination;
use leptos::prelude::*;

pub use self::own_drawing::OwnDrawing;
use self::{
    drawing_session::{DrawingBoard, DrawingSession},
    resize::ResizeSheet,
};
use crate::{
    backend::Backend,
    text::{editor, nonogram},
    widgets::{BackButton, Button, Icon, IconButton, Switch, latest, toast},
};

/// `on_done` can only be reached with a fair drawing in `cells`, whose palette gains colours to draw with.
#[component]
pub fn Editor(
    cells: RwSignal<Board>,
    /// Going back would lose something.
    has_work: Signal<bool>,
    #[prop(optional)] can_resize: bool,
    /// What is being traced.
    #[prop(optional, into)]
    photo: Option<ViewFn>,
    #[prop(into)] on_back: Callback<()>,
    #[prop(into)] on_done: Callback<()>,
) -> impl IntoView {
    cells.update(|cells| *cells = cells.clone().in_palette(cells.palette().with_crayons()));
    let examined =
        latest(move || cells.get().without_spare_colours(), |cells| async move { Backend.examine(cells).await.ok() });
    let is_blank = Memo::new(move |_| cells.read().is_blank());
    let verdict = Memo::new(move |_| examined.get().flatten().filter(|_| !is_blank.get()));
    let unsettled = Memo::new(move |_| verdict.get().map(|verdict| verdict.unsettled).unwrap_or_default());
    let is_unready = Signal::derive(move || verdict.read().as_ref().is_none_or(|verdict| verdict.difficulty.is_none()));
    let (size, resizing) =
        (Memo::new(move |_| cells.with(|cells| (cells.width(), cells.height()))), RwSignal::new(false));

    let (afresh, shows_photo, has_photo) = (Trigger::new(), RwSignal::new(true), photo.is_some());
    let replace = move |new: Board| {
        cells.set(new);
        afresh.notify();
    };
    let before = move || {
        view! {
            <BackButton has_work on_back />
            <h1>{editor::TITLE.live()}</h1>
            {can_resize.then(|| view! { <IconButton label=editor::SIZE icon="grid-3x3" on_press=move || resizing.set(true) /> })}
        }
    };
    let after = move || view! { <Button label=editor::DONE kind="primary" disabled=is_unready on_press=on_done /> };
    let underlay = photo.map(|photo| {
        ViewFn::from(move || {
            let photo = photo.clone();
            move || shows_photo.get().then(|| photo.run())
        })
    });
    let board = move || {
        size.with(|_| afresh.track());
        let drawing = DrawingSession::new(cells)?;
        Some(view! {
            <DrawingBoard drawing unsettled before after underlay=underlay.clone()>
                <Verdict drawing verdict />
                {has_photo.then(|| view! { <Switch label=editor::SHOW_PHOTO on=shows_photo.into() on_change=move |on| shows_photo.set(on) /> })}
            </DrawingBoard>
        })
    };
    view! {
        {board}
        <Show when=move || resizing.get()>
            <ResizeSheet cells on_change=replace on_close=move || resizing.set(false) />
        </Show>
    }
}

#[component]
fn Verdict(drawing: DrawingSession, verdict: Memo<Option<Examination>>) -> impl IntoView {
    let repair = move || {
        let asked = drawing.cells.get_untracked();
        toast::attempt(async move {
            let repaired = Backend.repair(asked.clone()).await?;
            // A stroke made meanwhile must not be painted over.
            if drawing.cells.try_get_untracked() == Some(asked) {
                drawing.redraw(&repaired);
            }
            Ok(())
        });
    };
    let says = move || {
        match verdict.get() {
        None => view! { <p class="note">{editor::BEGIN.live()}</p> }.into_any(),
        Some(Examination { difficulty: Some(difficulty), .. }) => {
            view! { <p class="says fair"><Icon name="check" /> {editor::FAIR.of(nonogram::difficulty(difficulty).get())}</p> }.into_any()
        }
        Some(Examination { unsettled, .. }) => view! {
            <div class="says">
                <p>{editor::UNFAIR.of(unsettled.len())}</p>
                <Button label=editor::REPAIR icon="wand-sparkles" on_press=repair />
            </div>
        }
        .into_any(),
    }
    };
    view! { <div class="coach" role="status">{says}</div> }
}
