//! The licence notices. Only a packaged app holds them, as a file beside the page.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

use crate::{
    text::about,
    widgets::{Fold, latest},
};

#[component]
pub fn Notices() -> impl IntoView {
    let notices = latest(|| (), |()| fetch());
    move || notices.get().flatten().map(|text| view! { <Fold label=about::LICENCES>{sections(&text)}</Fold> })
}

/// Each is folded, because laying out the whole megabyte takes WebKit seconds.
fn sections(text: &str) -> impl IntoView + use<> {
    // `cargo xtask notices` puts each heading between two of these, with a line for each crate or file.
    let rule = format!("\n{}\n", "=".repeat(80));
    let section = |section: &str| match section.split_once(&rule) {
        Some((heading, licence)) => {
            let names: Vec<_> = heading.lines().filter_map(|line| line.split(' ').next()).collect();
            view! { <details><summary>{names.join(", ")}</summary><p>{format!("{heading}\n{licence}")}</p></details> }
                .into_any()
        }
        None => view! { <p>{section.to_owned()}</p> }.into_any(),
    };
    view! { <div class="notices" lang="en">{text.split(&format!("\n{rule}")).map(section).collect_view()}</div> }
}

async fn fetch() -> Option<String> {
    let response = JsFuture::from(window().fetch_with_str("third-party-notices.txt")).await.ok()?;
    let response = response.dyn_into::<Response>().ok().filter(Response::ok)?;
    let text = JsFuture::from(response.text().ok()?).await.ok()?.as_string()?;
    // Tauri answers with the page for a file that it lacks.
    (!text.starts_with('<')).then_some(text)
}
