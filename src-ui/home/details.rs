use jogak_api::{Card, Client, Editing, Item, Standings};
use jogak_puzzle::{ItemId, Label, PuzzleId};
use leptos::prelude::*;

use super::{backup_and_bin::put_back, pasting::PasteResult};
use crate::{
    app::{Nav, Screen, Way},
    backend::Backend,
    games,
    players::MakerChoice,
    results::{Evenings, ResultsTable},
    share::{SentLinks, ShareButton},
    text::{self, create, general, home, players, results, room},
    widgets::{Button, Field, Fold, Segments, Sheet, loaded, toast},
};

/// A puzzle's results, and all that can be done with it or its set.
#[component]
pub fn Details(item: Item, is_own: bool, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let Item { id, title, due, round, rounds: count, holds_spots, .. } = item;
    let (nav, is_set, shown) = (Nav::get(), matches!(id, ItemId::Set(_)), RwSignal::new(round));
    let (rounds, id, name) =
        (loaded(Backend.rounds(id.clone())), StoredValue::new(id), StoredValue::new(title.clone()));
    let card =
        Memo::new(move |_| rounds.read().as_ref().and_then(|rounds| rounds.get(shown.get())).unwrap_or(&due).clone());
    let options: Vec<_> = (0..count).map(|index| (index, (index + 1).to_string().into())).collect();
    let news = Trigger::new();
    view! {
        <Sheet title=Signal::derive(move || text::label(&title)) on_close>
            {is_set.then(|| view! { <Segments label=home::ROUNDS options value=shown on_change=move |index| shown.set(index) /> })}
            {move || {
                news.track();
                view! { <Results card=card.get() /> }
            }}
            <div class="row even">
                <Button label=general::PLAY icon="play" kind="primary" on_press=move || nav.play(card.get().id) />
                <Button label=room::HOST icon="qr-code" on_press=move || nav.host(vec![id.get_value()], Way::Race) />
                <Button label=room::PASS_ROUND icon="tablet" on_press=move || nav.host(vec![id.get_value()], Way::Turns) />
                {move || games::other_sizes(card.read().still.kind(), card.get().id)}
                <ShareButton item=id holds_spots on_link=move || news.notify() />
            </div>
            <SentLinks item=Some(id.get_value()) changed=news />
            <PasteResult />
            {move || {
                news.track();
                is_set.then(|| view! { <Evenings item=id.get_value() /> })
            }}
            {move || games::exports(&card.read())}
            {is_own.then(|| view! { <Changes item=id title=name.get_value() puzzle=Signal::derive(move || card.get().id) /> })}
        </Sheet>
    }
}

#[component]
fn Results(card: Card) -> impl IntoView {
    let (standings, kind, can_replay) = (loaded(Backend.standings(card.id)), card.still.kind(), card.cleared);
    let table = move |rows| view! { <ResultsTable rows kind can_replay /> };
    move || {
        let Standings { rows, earlier, .. } = standings.get()?;
        let earlier = (!earlier.is_empty()).then(|| {
            view! { <Fold label=results::EARLIER><div class="stack">{earlier.into_iter().map(table).collect_view()}</div></Fold> }
        });
        Some((table(rows), earlier))
    }
}

/// `puzzle` is the item itself, or the round of it that is on show.
#[component]
fn Changes(item: StoredValue<ItemId>, title: Label, puzzle: Signal<PuzzleId>) -> impl IntoView {
    let (nav, is_set) = (Nav::get(), matches!(*item.read_value(), ItemId::Set(_)));
    let (title, maker) = (RwSignal::new(untrack(|| text::label(&title))), RwSignal::new(None));
    let rename = move || {
        let call = Backend.rename(item.get_value(), title.get_untracked());
        toast::attempt(async move { call.await.map(|()| nav.shelf.notify()) });
    };
    let edit = move |item: ItemId| {
        let call = Backend.edit(item, maker.get_untracked(), untrack(text::language));
        toast::attempt(async move {
            nav.go(match call.await? {
                Editing::Photos(edited) => Screen::Create(Some(edited)),
                Editing::Drawing(edited) => Screen::Draw(Some(edited)),
            });
            Ok(())
        });
    };
    let (name, edit_one, delete_one) = if is_set {
        (create::SET_NAME, home::EDIT_ROUND, home::DELETE_ROUND)
    } else {
        (create::NAME, home::EDIT, home::DELETE)
    };
    view! {
        <hr />
        <Field label=name value=title on_enter=rename>
            <Button label=home::RENAME on_press=rename />
        </Field>
        <MakerChoice maker label=players::EDITED_BY />
        {is_set.then(|| view! { <Button label=home::EDIT_SET icon="pencil" on_press=move || edit(item.get_value()) /> })}
        <div class="row even">
            <Button label=edit_one icon="pencil" on_press=move || edit(ItemId::Puzzle(puzzle.get_untracked())) />
            <Button label=delete_one icon="trash-2" kind="danger" on_press=move || delete(nav, ItemId::Puzzle(puzzle.get_untracked())) />
        </div>
        {is_set.then(|| view! { <Button label=home::DELETE_SET kind="danger" on_press=move || delete(nav, item.get_value()) /> })}
    }
}

fn delete(nav: Nav, item: ItemId) {
    toast::attempt(async move {
        Backend.delete(item.clone()).await?;
        nav.shelf.notify();
        toast::undoable(home::DELETED, move || put_back(nav, item.clone()));
        Ok(())
    });
}
