use leptos::prelude::*;

use super::link::GameLink;
use crate::text::Text;

/// The area that a board may fill, and where it takes the keyboard's focus.
#[component]
pub fn Stage(game: GameLink, label: Text, children: Children) -> impl IntoView {
    view! {
        <div node_ref=game.stage class="stage" role="application" tabindex="0" aria-label=label.live()>
            {children()}
        </div>
    }
}
