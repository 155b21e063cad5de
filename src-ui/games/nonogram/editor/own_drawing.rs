use jogak_api::{Client, DrawingForm, Fault};
use jogak_nonogram::{Board, Mark};
use leptos::{prelude::*, task::spawn_local};

use super::Editor;
use crate::{
    app::{Nav, Screen},
    backend::Backend,
    memory,
    players::MakerChoice,
    text::{create, editor},
    widgets::{Button, Field, Problem, Sheet, toast},
};

const FIRST_SIDE: usize = 15;
/// A new drawing waits under this key until it is saved, so leaving the screen loses nothing.
const UNSAVED: &str = "drawing";

/// The editor as a screen of its own, for a nonogram that has no photo.
#[component]
pub fn OwnDrawing(edited: Option<DrawingForm>) -> impl IntoView {
    let DrawingForm { cells, title, subject, maker, replaces } = edited.unwrap_or_else(|| DrawingForm {
        cells: memory::recall(UNSAVED).unwrap_or_else(|| Board::from_fn(FIRST_SIDE, FIRST_SIDE, |_| Mark::Crossed)),
        title: String::new(),
        subject: String::new(),
        maker: None,
        replaces: None,
    });
    let (nav, is_new, replaces) = (Nav::get(), replaces.is_none(), StoredValue::new(replaces));
    let (before, maker) = (cells.clone(), RwSignal::new(maker));
    let (cells, title, subject) = (RwSignal::new(cells), RwSignal::new(title), RwSignal::new(subject));
    let (is_naming, busy, fault) = (RwSignal::new(false), RwSignal::new(false), RwSignal::new(None::<Fault>));
    Effect::new(move |_| is_new.then(|| memory::remember(UNSAVED, &*cells.read())));
    let save = move || {
        let form = DrawingForm {
            cells: cells.get(),
            title: title.get(),
            subject: subject.get(),
            maker: maker.get(),
            replaces: replaces.get_value(),
        };
        busy.set(true);
        spawn_local(async move {
            let kept = Backend.keep_drawing(form).await;
            if is_new && kept.is_ok() {
                memory::remember(UNSAVED, &None::<Board>);
            }
            match kept {
                kept if busy.is_disposed() => kept.map_or_else(toast::fault, |_| nav.shelf.notify()),
                Ok(item) if is_new => nav.go(Screen::Handover { item: item.id, is_new, maker: maker.get_untracked() }),
                Ok(_) => nav.go(Screen::Home),
                Err(refusal) => {
                    busy.set(false);
                    fault.set(Some(refusal));
                }
            }
        });
    };
    let has_work = Signal::derive(move || !is_new && cells.get().without_spare_colours() != before);
    view! {
        <Editor cells has_work can_resize=true on_back=move || nav.go(Screen::Home) on_done=move || is_naming.set(true) />
        <Show when=move || is_naming.get()>
            <Sheet title=create::SAVE on_close=move || is_naming.set(false)>
                <Field label=editor::SUBJECT value=subject note=editor::SUBJECT_NOTE />
                <Field label=create::NAME value=title />
                <MakerChoice maker />
                <Problem fault />
                <Button label=create::SAVE kind="primary" disabled=busy on_press=save />
            </Sheet>
        </Show>
    }
}
