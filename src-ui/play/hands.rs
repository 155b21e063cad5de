use jogak_input::Point;
use jogak_session::OtherHand;
use leptos::prelude::*;

use crate::players::{Avatar, cloth};

/// Where the others are on a joint board. `place` gives a cell's middle in pixels, if it is in view.
#[component]
pub fn Hands(
    #[prop(into)] hands: Signal<Vec<OtherHand>>,
    place: impl Fn(usize) -> Option<Point> + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let marker = move |OtherHand { of, .. }| {
        let (name, (colour, thread)) = (of.name.clone(), cloth(of.look));
        let cell =
            Memo::new(move |_| hands.read().iter().find(|other| other.of.name == name).map(|other| other.hand.at));
        let at = Memo::new(move |_| place(cell.get()?));
        view! {
            <span class="hand" hidden=move || at.read().is_none() style:transform=move || at.get().map(|at| format!("translate({}px, {}px)", at.x, at.y))>
                <span style:translate=move || at.get().map(|at| format!("min(0px, 100cqw - {}px - 100%)", at.x)) style:background=colour style:color=thread><Avatar look=of.look /> <span class="name">{of.name}</span></span>
            </span>
        }
    };
    view! { <div class="hands" aria-hidden="true"><For each=move || hands.get() key=|hand| hand.of.name.clone() children=marker /></div> }
}
