use jogak_api::Client;
use jogak_nonogram_files::Format;
use jogak_puzzle::PuzzleId;
use leptos::prelude::*;

use crate::{
    backend::Backend,
    text::editor,
    widgets::{Button, Fold, toast},
};

#[component]
pub fn Export(puzzle: PuzzleId) -> impl IntoView {
    let button = move |(label, icon, format)| {
        let id = puzzle.clone();
        view! { <Button label icon on_press=move || toast::saving(Backend.export_nonogram(id.clone(), format), editor::EXPORTED) /> }
    };
    let formats = [
        (editor::PRINT, "printer", Format::Page),
        (editor::NON, "download", Format::Non),
        (editor::XML, "download", Format::Xml),
    ];
    view! {
        <Fold label=editor::EXPORT>
            <div class="row even">{formats.map(button)}</div>
        </Fold>
    }
}
