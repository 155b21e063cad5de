//! The version, the credits that `docs/credits.md` gives in full, and the licence notices.

mod notices;

use jogak_api::Client;
use leptos::prelude::*;

use self::notices::Notices;
use crate::{
    backend::Backend,
    text::{Text, about},
    widgets::{Button, Sheet, loaded},
};

const PLACES: [&str; 4] = [
    "국토지리정보원 · National Geographic Information Institute, Korea",
    "GeoNames, CC BY 4.0",
    "Unicode CLDR, Unicode-DFS-2016",
    "Natural Earth; world-atlas by Michael Bostock, ISC",
];
const LOOK: [&str; 2] = ["Lucide, ISC; Feather by Cole Bemis, MIT", "Pretendard by Kil Hyung-jin, SIL OFL 1.1"];

#[component]
pub fn AboutButton() -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <Button label=about::ABOUT icon="info" kind="quiet" on_press=move || is_open.set(true) />
        <Show when=move || is_open.get()>
            <Sheet title=about::ABOUT on_close=move || is_open.set(false)>
                <p>{about::PRIVACY.live()}</p>
                <p class="note">{move || about::VERSION.of(env!("CARGO_PKG_VERSION"))}</p>
                <div class="about">
                    <PuzzleCredits />
                    {section(about::PLACES, PLACES.map(String::from).into())}
                    {section(about::LOOK, LOOK.map(String::from).into())}
                    <h3>{about::SOFTWARE.live()}</h3>
                    <p class="note">{about::LIBRARIES.live()}</p>
                    <Notices />
                </div>
            </Sheet>
        </Show>
    }
}

/// The app is asked, since naming the built-in puzzles here would put them all in every page, a guest's too.
#[component]
fn PuzzleCredits() -> impl IntoView {
    let credits = loaded(Backend.credits());
    move || credits.get().map(|all| (section(about::PHOTOS, all.photos), section(about::NONOGRAMS, all.nonograms)))
}

fn section(title: Text, lines: Vec<String>) -> impl IntoView {
    view! {
        <h3>{title.live()}</h3>
        <ul class="note">{lines.into_iter().map(|line| view! { <li>{line}</li> }).collect_view()}</ul>
    }
}
