//! A pack's cover: a patchwork of its own, with a patch for each puzzle. Solving one dyes a patch.

use jogak_puzzle::games::Still;
use leptos::prelude::*;

use crate::games;

const CLOTHS: [&str; 6] = ["#2f4a7d", "#c65a30", "#4f8a72", "#cf9a35", "#7a3f7d", "#c9667f"];
/// The cover's width over its height.
const ASPECT: f64 = 1.6;

/// Left, top, width and height, in hundredths of the cover's height.
type Patch = [f64; 4];

#[component]
pub fn Quilt(seed: usize, solved: usize, count: usize, stills: Vec<Still>) -> impl IntoView {
    let mut stills = stills.into_iter();
    let patch = |(index, [left, top, width, height]): (usize, Patch)| {
        let (area, cloth) =
            (format!("{top}% auto auto {}%", left / ASPECT), CLOTHS[(seed + index * index % 3) % CLOTHS.len()]);
        let cloth = if index % 4 == 3 { CLOTHS[(seed + 3) % CLOTHS.len()] } else { cloth };
        view! {
            <span class:dyed=index.lt(&solved) style:inset=area style:width=format!("{}%", width / ASPECT) style:height=format!("{height}%") style:background-color=cloth>
                {stills.next().map(|still| games::draw(still, None))}
            </span>
        }
    };
    view! { <span class="quilt" aria-hidden="true">{cut(seed, count).into_iter().enumerate().map(patch).collect_view()}</span> }
}

/// Cuts the largest patch in two until there are enough, sparing the first few. Largest first.
fn cut(seed: usize, count: usize) -> Vec<Patch> {
    let (mut patches, area) = (vec![[0.0, 0.0, 100.0 * ASPECT, 100.0]], |patch: &Patch| patch[2] * patch[3]);
    while patches.len() < count {
        let [left, top, width, height] = patches.remove(patches.len() / 4);
        let share = 0.32 + 0.06 * ((seed * 5 + patches.len() * (seed + 3)) % 7) as f64;
        patches.extend(match width > height {
            true => [[left, top, width * share, height], [left + width * share, top, width * (1.0 - share), height]],
            false => [[left, top, width, height * share], [left, top + height * share, width, height * (1.0 - share)]],
        });
        patches.sort_by(|one, other| area(other).total_cmp(&area(one)));
    }
    patches
}
