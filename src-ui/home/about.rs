//! The version, the credits that `docs/credits.md` gives in full, and the licence notices.

mod notices;

use std::collections::BTreeSet;

use jogak_puzzle::{Credit, Puzzle, builtin};
use leptos::prelude::*;

use self::notices::Notices;
use crate::{
    text::{Text, about},
    widgets::{Button, Sheet},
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
    let section = |title: Text, lines: Vec<String>| {
        view! {
            <h3>{title.live()}</h3>
            <ul class="note">{lines.into_iter().map(|line| view! { <li>{line}</li> }).collect_view()}</ul>
        }
    };
    view! {
        <Button label=about::ABOUT icon="info" kind="quiet" on_press=move || is_open.set(true) />
        <Show when=move || is_open.get()>
            <Sheet title=about::ABOUT on_close=move || is_open.set(false)>
                <p>{about::PRIVACY.live()}</p>
                <p class="note">{move || about::VERSION.of(env!("CARGO_PKG_VERSION"))}</p>
                <div class="about">
                    {section(about::PHOTOS, credits(builtin::photos().iter()))}
                    {section(about::NONOGRAMS, credits(builtin::all().filter(|puzzle| puzzle.picture.is_none())))}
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

fn credits<'a>(puzzles: impl Iterator<Item = &'a Puzzle>) -> Vec<String> {
    let credits = puzzles.filter_map(|puzzle| puzzle.credit.as_ref());
    BTreeSet::from_iter(credits.map(|Credit { author, license }| format!("{author}, {license}"))).into_iter().collect()
}
