use jogak_api::Card;
use jogak_puzzle::PictureId;
use leptos::prelude::*;

use crate::backend::Backend;

/// A puzzle's picture if the player has cleared it, and otherwise nothing that would help.
#[component]
pub fn Thumbnail(card: Card) -> impl IntoView {
    match card.picture.as_ref().map(PictureId::thumbnail) {
        Some(picture) if card.cleared => {
            view! { <div class="thumbnail" style:background-image=Backend.css_url(&picture)></div> }.into_any()
        }
        picture => {
            let is_drawn = card.cleared;
            view! { <div class="thumbnail" class:drawn=is_drawn>{super::draw(card.still, picture.as_ref())}</div> }
                .into_any()
        }
    }
}
