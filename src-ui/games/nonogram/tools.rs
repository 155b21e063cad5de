use jogak_nonogram::play::{Control, Tool, View};
use leptos::prelude::*;

use super::control_input;
use crate::{
    play::{GameLink, part},
    text::{Text, nonogram},
    widgets::{Icon, IconButton},
};

const ZOOM_STEP: f64 = 1.5;

pub const ZOOM_IN: Control = Control::Zoom(ZOOM_STEP);
pub const ZOOM_OUT: Control = Control::Zoom(1.0 / ZOOM_STEP);

#[component]
pub fn Tools(game: GameLink, board: ReadSignal<View>, #[prop(optional)] for_drawing: bool) -> impl IntoView {
    let send = move |control| game.send(control_input(control));
    let (tool, pencil) = (part(board, |board| board.tool), part(board, |board| board.pencil));
    let fits = part(board, |board| !board.viewport.is_zoomed());
    let choice = move |label, icon, choice: Tool| {
        let on = Signal::derive(move || tool.get() == choice);
        view! { <ToolButton label icon on on_press=move || send(Control::Tool(choice)) /> }
    };
    view! {
        <div class="tools" role="group" aria-label=nonogram::TOOLS.live()>
            <div class="segments">
                {choice(nonogram::FILL, "square", Tool::Fill)}
                {(!for_drawing).then(|| choice(nonogram::CROSS, "x", Tool::Cross))}
                {choice(nonogram::CLEAR, "eraser", Tool::Clear)}
            </div>
            <Show when=move || !for_drawing && !game.is_joint>
                <div class="segments pencil">
                    <ToolButton
                        label=nonogram::PENCIL
                        icon="pencil"
                        on=pencil
                        on_press=move || send(Control::Pencil(!pencil.get_untracked()))
                    />
                </div>
            </Show>
            <div class="zoom">
                <IconButton label=nonogram::ZOOM_IN icon="zoom-in" repeats=true on_press=move || send(ZOOM_IN) />
                <IconButton label=nonogram::FIT icon="maximize" disabled=fits on_press=move || send(Control::Fit) />
            </div>
        </div>
    }
}

#[component]
fn ToolButton(
    label: Text,
    icon: &'static str,
    #[prop(into)] on: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=icon
            data-repeats
            aria-pressed=move || on.get().to_string()
            on:click=move |_| on_press.run(())
        >
            <Icon name=icon />
            {label.live()}
        </button>
    }
}
