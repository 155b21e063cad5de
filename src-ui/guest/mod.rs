//! A guest's page: a code if the address had no token, a look and a name, and then whatever the room is doing.
//! At the address for a TV it has no seat, and shows the stage.

mod entrance;
mod lan;
mod outage;
mod race;
mod seat;
mod seated;
mod socket;
mod tv;
mod visit;

use jogak_api::Fault;
use jogak_room::{Guest, Refusal, Stage};
use leptos::{ev, prelude::*, task::spawn_local};

use self::{
    entrance::{CodeForm, JoinForm},
    lan::Lan,
    outage::Outage,
    seated::Seated,
    tv::Tv,
};
pub use self::{
    entrance::{Entrance, last_chosen},
    seat::Seat,
    socket::{Carrier, Heard, connect},
    visit::Visit,
};
use crate::{
    map::fetch_map,
    pointer::beside_palm,
    settings::Preferences,
    text::room,
    widgets::{Problem, Toasts, double_press, listen, toast},
};

/// What every page does that is not the app's.
pub fn set_up_page() {
    spawn_local(Preferences::provide().load());
    double_press::guard();
    beside_palm::make_clicks();
    // A new token is a new room, and nothing of the old one should stay.
    listen(ev::hashchange, |_| _ = window().location().reload());
}

#[component]
pub fn GuestApp() -> impl IntoView {
    set_up_page();
    let page = match visit::token() {
        Some(token) => view! { <InRoom seat=connect(Lan { token }) way_back=CodeForm /> }.into_any(),
        None => view! { <Entrance><CodeForm /></Entrance> }.into_any(),
    };
    view! { {page} <Toasts /> }
}

/// `way_back` is offered to a guest who has been shut out.
#[component]
pub fn InRoom(seat: Seat, #[prop(optional, into)] way_back: ViewFn) -> impl IntoView {
    let (board, fault) = (seat.watch(|guest| guest.board.clone()), seat.watch(|guest| guest.fault.map(Fault::from)));
    let (needs_name, is_shut_out, outage) =
        (seat.watch(|guest| guest.needs_name), seat.watch(Guest::is_shut_out), Outage::of(seat));
    let is_lost = Memo::new(move |_| outage.get() == Some(Outage::Lost));
    // The last reveal or the finale stays after the room has closed.
    let is_inside = Memo::new(move |_| {
        let is_gone = is_shut_out.get() || is_lost.get();
        board
            .read()
            .as_ref()
            .is_some_and(|board| !is_gone || matches!(board.stage, Stage::Reveal(_) | Stage::Finale(_)))
    });
    Effect::new(move || {
        let news = fault.get().filter(|fault| is_inside.get() && *fault != Refusal::Closed.into());
        news.map_or_else(toast::dismiss, toast::fault)
    });
    let needs_map = seat.watch(|guest| guest.board.as_ref().is_some_and(|board| board.needs_map));
    Effect::new(move |_| needs_map.get().then(fetch_map));

    let way_back = StoredValue::new(way_back);
    let is_unanswered = Memo::new(move |_| is_lost.get() || outage.get() == Some(Outage::Long) && !needs_name.get());
    let entrance = move || match (is_shut_out.get(), is_unanswered.get(), needs_name.get()) {
        (true, ..) => view! { <Problem fault /> {way_back.get_value().run()} }.into_any(),
        (_, true, _) => view! { <p class="notice" role="alert">{room::LOST.live()}</p> }.into_any(),
        (.., true) => view! { <JoinForm seat fault /> }.into_any(),
        _ => view! { <p role="status">{room::CONNECTING.live()}</p> <Problem fault /> }.into_any(),
    };
    move || match is_inside.get().then(|| board.get_untracked()).flatten() {
        Some(first) => {
            let (board, trouble) =
                (Memo::new(move |_| board.get().unwrap_or_else(|| first.clone())), Outage::words(outage, seat));
            if visit::is_tv() {
                view! { <Tv board trouble /> }.into_any()
            } else {
                view! { <Seated seat board trouble /> }.into_any()
            }
        }
        None => view! { <Entrance>{entrance}</Entrance> }.into_any(),
    }
}
