//! The fields of the round that is on show.

use jogak_api::{Client, Whereabouts};
use jogak_puzzle::Label;
use jogak_question::{Ask, Opening, Question, Scale};
use leptos::prelude::*;

use super::{form::Form, place::PlaceForm, rounds::Rounds};
use crate::{
    backend::Backend,
    games,
    map::{PinMap, whereabouts},
    text::{self, create, editor},
    widgets::{Button, Chips, Field, Fold, Icon, Segments, Sheet, Switch, latest},
};

#[component]
pub fn GameChoice(form: Form) -> impl IntoView {
    let games = games::KINDS.map(|kind| (kind, games::words(kind).name.into())).into();
    view! { <Segments label=editor::GAME options=games value=form.kind on_change=move |kind| form.kind.set(kind) /> }
}

/// The game and the way of asking, which a set's rounds share.
#[component]
pub fn SettingsFields(form: Form, rounds: Rounds) -> impl IntoView {
    let ways = [(Ask::Typed, create::TYPED), (Ask::Choices, create::CHOICES), (Ask::Pin, create::PIN)];
    let ask = move |ask| {
        rounds.keep_way_of_asking();
        form.place.ask.set(ask);
    };
    let scope = move || {
        if form.is_exception.get() { create::ONLY_THIS.of(rounds.index() + 1) } else { create::FOR_ALL.get().into() }
    };
    view! {
        <Show when=move || rounds.is_set()><h2>{scope}</h2> <GameChoice form /></Show>
        {move || games::fields(form.kind.get(), form)}
        <Segments label=create::ASK options=ways.map(|(way, name)| (way, name.into())).into() value=form.place.ask on_change=ask />
        <Show when=move || rounds.is_set()>
            <Switch label=create::EXCEPTION on=form.is_exception.into() on_change=move |on| rounds.set_exception(form, on) />
        </Show>
    }
}

/// The answer, and all else that is this photo's own.
#[component]
pub fn PhotoFields(form: Form, rounds: Rounds) -> impl IntoView {
    let place = form.place;
    let tried = latest(
        move || (rounds.questions(), rounds.index()),
        |(forms, index)| async move { Backend.try_question(forms, index).await.ok().flatten() },
    );
    let question = Memo::new(move |_| tried.get().flatten());
    let chip = move |suggestion: Label| {
        let names = StoredValue::new(suggestion);
        let name = move || text::label(&names.read_value());
        let is_chosen =
            move || names.with_value(|names| [&names.en, &names.ko].contains(&&*place.name.read())).to_string();
        view! { <button type="button" class="chip" aria-pressed=is_chosen on:click=move |_| place.name.set(name())>{name}</button> }
    };
    let note = move || match (place.spot.get(), &form.draft.read().whereabouts) {
        (Some(_), _) if place.ask.get() == Ask::Pin => create::NEAR_PIN,
        (Some(_), Whereabouts::At(..)) if place.suggestions.read().is_empty() => create::NOWHERE,
        (Some(_), _) if !place.suggestions.read().is_empty() => create::NEAR,
        (_, Whereabouts::NoGps) => create::NO_GPS,
        (_, Whereabouts::Withheld) => create::WITHHELD,
        _ => create::PLACE_NOTE,
    };
    view! {
        <Show when=move || rounds.is_set()><h2>{move || create::ROUND.of(rounds.index() + 1)}</h2></Show>
        <div class="field">
            <Field label=create::PLACE value=place.name example=create::PLACE_EXAMPLE />
            <div class="chips">{move || place.suggestions.get().into_iter().map(chip).collect_view()}</div>
            <p class="note">{move || note().get()}</p>
        </div>
        {move || question.read().as_ref().and_then(|question| way_note(question, place.ask.get(), &form.draft.read().whereabouts))}
        <SpotButton place rounds />
        <Fold label=create::MORE>
            <div class="stack">
                <Field label=create::CAPTION value=form.caption note=create::CAPTION_NOTE />
                {move || way_fields(place, question)}
                <Field label=create::PROMPT value=place.prompt example=create::PROMPT_EXAMPLE />
                <Field label=create::NAME value=form.title note=create::NAME_NOTE />
            </div>
        </Fold>
    }
}

/// What Jogak has made of the way of asking.
fn way_note(question: &Question, wanted: Ask, photo: &Whereabouts) -> Option<impl IntoView + use<>> {
    let (class, says) = match (wanted, question.ask()) {
        (Ask::Choices, Ask::Choices) => {
            ("note", create::CHOICES_ARE.of(Vec::from_iter(question.decoys.iter().map(text::label)).join(" · ")))
        }
        (Ask::Choices, Ask::Typed) => ("notice", create::NO_CHOICES.get().into()),
        (Ask::Pin, Ask::Typed) if *photo == Whereabouts::NotKept => ("notice", create::SPOT_NOT_KEPT.get().into()),
        (Ask::Pin, Ask::Typed) => ("notice", create::NO_SPOT.get().into()),
        _ => return None,
    };
    Some(view! { <p class=class>{says}</p> })
}

fn way_fields(place: PlaceForm, question: Memo<Option<Question>>) -> AnyView {
    let scales = [(Scale::Region, create::REGION), (Scale::Country, create::COUNTRY), (Scale::World, create::WORLD)];
    let scale =
        Signal::derive(move || place.scale.get().or_else(|| Some(question.read().as_ref()?.pin?.opening.scale)));
    match (place.ask.get(), place.spot.get()) {
        (Ask::Choices, _) => {
            view! { <Chips label=create::DECOYS example=create::DECOYS_EXAMPLE tags=place.decoys /> }.into_any()
        }
        (Ask::Pin, Some(_)) => {
            let options = scales.map(|(scale, name)| (Some(scale), name.into())).into();
            view! { <Segments label=create::SCALE options value=scale on_change=move |scale| place.scale.set(scale) /> }
                .into_any()
        }
        _ => view! { <Chips label=create::ALIASES example=create::ALIASES_EXAMPLE tags=place.aliases /> }.into_any(),
    }
}

#[component]
fn SpotButton(place: PlaceForm, rounds: Rounds) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let label = move || if place.spot.read().is_some() { create::MOVE_SPOT } else { create::SET_SPOT };
    let sheet = move || {
        let pin = RwSignal::new(place.spot.get_untracked());
        // A photo that has lost its GPS was most likely taken near the others.
        let other = untrack(|| rounds.questions()).into_iter().find_map(|form| form.spot);
        let opening = other.map_or_else(Opening::world, |centre| Opening { scale: Scale::Region, centre });
        let take = move || {
            pin.get_untracked()
                .filter(|&spot| Some(spot) != place.spot.get_untracked())
                .into_iter()
                .for_each(|spot| place.move_to(spot));
            is_open.set(false);
        };
        view! {
            <Sheet title=create::PLACE is_large=true on_close=move || is_open.set(false)>
                <p class="note" role="status">{move || pin.get().map_or_else(|| create::SPOT_HOW.get().into(), whereabouts)}</p>
                <PinMap opening pin />
                <Button label=create::USE_SPOT icon="check" kind="primary" disabled=Signal::derive(move || pin.read().is_none()) on_press=take />
            </Sheet>
        }
    };
    view! {
        <button type="button" class="button" on:click=move |_| is_open.set(true)><Icon name="map-pin" /> {move || label().get()}</button>
        {move || is_open.get().then(sheet)}
    }
}
