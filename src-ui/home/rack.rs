use jogak_api::{Client, Items};
use leptos::prelude::*;

use super::card::ItemCard;
use crate::{
    backend::Backend,
    text::home,
    widgets::{Button, toast},
};

/// Of `first`, no more than `at_first` show until more are asked for.
#[component]
pub fn Rack(
    #[prop(into)] title: Signal<String>,
    first: Items,
    #[prop(optional)] is_own: bool,
    #[prop(default = usize::MAX)] at_first: usize,
) -> impl IntoView {
    let (is_empty, next, items) =
        (first.items.is_empty() && first.next.is_none(), RwSignal::new(first.next), RwSignal::new(first.items));
    let most = RwSignal::new(at_first);
    let show_more = move || {
        most.set(usize::MAX);
        let Some(skip) = next.get_untracked() else { return };
        toast::attempt(async move {
            let more = Backend.more_items(skip).await?;
            if next.try_get_untracked() == Some(Some(skip)) {
                items.write().extend(more.items);
                next.set(more.next);
            }
            Ok(())
        });
    };
    (!is_empty).then(|| {
        view! {
            <section class="rack">
                <h2>{title}</h2>
                <ul>
                    <For each=move || items.get().into_iter().take(most.get()) key=|item| item.id.clone() let:item>
                        <ItemCard item is_own />
                    </For>
                </ul>
                <Show when=move || next.read().is_some() || items.read().len().gt(&most.get())>
                    <Button label=home::SHOW_MORE on_press=show_more />
                </Show>
            </section>
        }
    })
}
