//! The links that have been sent, and what comes back by them.

use std::{cell::Cell, time::Duration};

use jogak_api::{Client, FriendResult, Opened, SentLink};
use jogak_puzzle::ItemId;
use leptos::{ev, prelude::*, task::spawn_local};

use crate::{
    backend::Backend,
    intake::Intake,
    players::Avatar,
    text::{self, general, results, sharing},
    widgets::{Button, ConfirmButton, Copyable, every, latest, listen, now, toast},
};

/// No relay hears of it unless a link is out.
const COLLECT_INTERVAL: Duration = Duration::from_secs(30);

/// A phone opens its share sheet on it.
#[component]
pub fn LinkToSend(url: String) -> impl IntoView {
    let offering = Backend.offer_link(url.clone());
    toast::attempt(async { offering.await.map(drop) });
    view! { <div class="link-to-send"><Copyable text=url kind="primary" /></div> }
}

/// Those of one item, or with none of all. They follow `changed`, and notify it of new results.
#[component]
pub fn SentLinks(item: Option<ItemId>, changed: Trigger) -> impl IntoView {
    let (all, item) = (latest(move || changed.track(), |()| Backend.sent_links()), StoredValue::new(item));
    let links = Memo::new(move |_| {
        let is_shown = |link: &SentLink| item.read_value().as_ref().is_none_or(|item| link.item == *item);
        Vec::from_iter(all.get().into_iter().flatten().flatten().filter(is_shown))
    });
    let collect = move |is_asked: bool| {
        let call = Backend.collect_results(item.get_value());
        spawn_local(async move {
            match call.await {
                Ok(arrived) if !arrived.is_empty() => changed.notify(),
                Ok(_) if is_asked => toast::done(sharing::NO_NEW_RESULTS),
                Err(fault) if is_asked => toast::fault(fault),
                _ => {}
            }
        });
    };
    let is_of_item = item.read_value().is_some();
    if is_of_item {
        collect(false);
        every(COLLECT_INTERVAL, move || collect(false));
    }
    let entry = move |SentLink { id, title, url, days_left, .. }| {
        let take_back = move || {
            let call = Backend.take_back(id.clone());
            toast::attempt(async move {
                call.await?;
                changed.notify();
                toast::done(sharing::TAKEN_BACK);
                Ok(())
            });
        };
        view! {
            <div class="sent-link stack">
                <strong>{move || (!is_of_item).then(|| text::label(&title) + " · ")} {move || sharing::DAYS_LEFT.of(days_left)}</strong>
                <Copyable text=url />
                <ConfirmButton label=sharing::TAKE_BACK sure=general::SURE icon="x" on_sure=take_back />
            </div>
        }
    };
    view! {
        <Show when=move || is_of_item && !links.read().is_empty()>
            <Button label=sharing::LOOK_FOR_RESULTS icon="download" on_press=move || collect(true) />
        </Show>
        {move || links.get().into_iter().map(entry).collect_view()}
    }
}

/// Looks for results while Home is in view. A relay that is away is not worth a word here.
pub fn collect_on_home() {
    thread_local! {
        static LAST: Cell<f64> = const { Cell::new(f64::NEG_INFINITY) };
    }
    let (intake, home) = (Intake::get(), StoredValue::new(()));
    let collect = move || {
        if now() - LAST.get() > COLLECT_INTERVAL.as_millis() as f64 / 2.0 {
            LAST.set(now());
            spawn_local(async move {
                let results = Backend.collect_results(None).await.unwrap_or_default();
                if !results.is_empty() && !home.is_disposed() {
                    intake.tell(Opened { results, ..Opened::default() });
                }
            });
        }
    };
    collect();
    listen(ev::focus, move |_| collect());
    // An open sheet is not interrupted, and a puzzle's own looks for itself.
    every(COLLECT_INTERVAL, move || {
        if !document().hidden() && document().query_selector("dialog[open]").is_ok_and(|sheet| sheet.is_none()) {
            collect();
        }
    });
}

#[component]
pub fn FriendResults(arrived: Vec<FriendResult>) -> impl IntoView {
    let row = |FriendResult { name, look, title, outcome, .. }| {
        view! {
            <li>
                <Avatar look />
                <span class="who">
                    <strong class="name">{name}</strong>
                    <span class="note">{move || text::label(&title)} " · " {text::duration(outcome.time_ms)}</span>
                </span>
                <strong class="score">{move || results::POINTS.of(outcome.points())}</strong>
            </li>
        }
    };
    (!arrived.is_empty()).then(|| view! { <ul class="standings">{arrived.into_iter().map(row).collect_view()}</ul> })
}
