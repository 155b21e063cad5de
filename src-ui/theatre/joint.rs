//! A joint board on the stage: as it comes together, as a time-lapse, and in the colours of those who made it.

use jogak_input::Point;
use jogak_room::{JointView, Scoreboard, Shown};
use jogak_session::{Contributor, Look, OtherHand};
use leptos::{html::Div, prelude::*};

use super::picture::ShownPicture;
use crate::{
    games::{self, Margins},
    play::Hands,
    players::{Avatar, cloth},
    text::theatre,
    widgets::on_resize,
};

/// With the finished picture beside it, once a hint has opened that.
#[component]
pub fn JointTable(board: Memo<Scoreboard>) -> impl IntoView {
    let opened = Memo::new(move |_| {
        board.with(|board| {
            let JointView { rules, last_hint, picture, .. } = board.joint.as_ref()?;
            games::shows_picture(rules.as_ref()?, last_hint.as_ref()?.0).then(|| picture.clone())?
        })
    });
    let beside = move || {
        opened.get().map(|picture| view! { <ShownPicture shown=Shown { picture: Some(picture), board: None } /> })
    };
    view! { <div class="joint-table"><JointPicture board /> {beside}</div> }
}

/// It fits its frame. Nothing shows while the scoreboard has no board.
#[component]
pub fn JointPicture(board: Memo<Scoreboard>) -> impl IntoView {
    let joint = Memo::new(move |_| board.read().joint.clone().unwrap_or_default());
    let subject = Memo::new(move |_| {
        joint.with(|joint| Some((games::shape(joint.board.as_ref()?), joint.picture.clone(), joint.rules.clone())))
    });
    move || {
        let ((cols, rows, aspect), picture, content) = subject.get()?;
        let Margins { left, top, drawing } = content.as_ref().map(games::margins).unwrap_or_default();
        let (across, down) = (left + cols as f64, top + rows as f64);
        let shape = aspect * (across / cols as f64) / (down / rows as f64);
        let first = joint.read_untracked().board.clone()?;
        let still = Memo::new(move |last: Option<&_>| {
            joint.read().board.clone().unwrap_or_else(|| last.unwrap_or(&first).clone())
        });
        let (frame, width) = (NodeRef::<Div>::new(), RwSignal::new(0.0));
        on_resize(frame, move || {
            _ = frame.try_get_untracked().flatten().map(|frame| width.set(f64::from(frame.client_width())))
        });
        let middle = move |cell: usize| {
            let along = |index: usize, count: usize| (index as f64 + 0.5) / count as f64 * width.get();
            Some(Point { x: along(cell % cols, cols), y: along(cell / cols, rows) / aspect })
        };
        let hands = Memo::new(move |_| joint.read().hands.clone());
        let held = Memo::new(move |_| {
            let cells = |hand: &OtherHand| Some((hand.of.look, games::group(&still.read(), hand.hand.holds?)));
            Vec::from_iter(hands.read().iter().filter_map(cells))
        });
        let placed = Memo::new(move |_| joint.with(parts));
        // `shape` is a path from a cell's top left corner.
        let patches = move |of: Memo<Vec<(Look, Vec<usize>)>>, shape: String| {
            let patch = move |(look, cells): (_, Vec<usize>)| {
                let d =
                    String::from_iter(cells.into_iter().map(|cell| format!("M{} {}{shape}", cell % cols, cell / cols)));
                view! { <path fill=cloth(look).0 d=d /> }
            };
            move || of.get().into_iter().map(&patch).collect_view()
        };
        // A diamond, which stays small on a board of few cells, and square in a cell of any shape.
        let cell_aspect = aspect * rows as f64 / cols as f64;
        let wide = (cols as f64 * 0.025).min(0.25).min(0.25 / cell_aspect);
        let high = wide * cell_aspect;
        let stitch = format!("m.5 {}l{wide} {high}l-{wide} {high}l-{wide} -{high}z", 0.5 - high);
        // A photo's pieces show their own edges.
        let [rules, fifths] = [1, 5].map(|every| {
            let between = |count: usize| (every..count).step_by(every);
            let lines = between(cols).map(|col| format!("M{col} 0v{rows}"));
            picture
                .is_none()
                .then(|| String::from_iter(lines.chain(between(rows).map(|row| format!("M0 {row}h{cols}")))))
        });
        Some(view! {
            <div class="joint-frame">
                <div role="img" aria-label=theatre::JOINT_BOARD.live() style:width=format!("min(100cqw, 100cqh * {shape})") style:aspect-ratio=shape.to_string()>
                    <svg viewBox=format!("-{left} -{top} {across} {down}")>{drawing}</svg>
                    <div node_ref=frame style:inset=format!("{}% 0 0 {}%", 100.0 * top / down, 100.0 * left / across)>
                        {untrack(|| games::draw_live(still, picture.as_ref()))}
                        <svg class="tints" viewBox=format!("0 0 {cols} {rows}") preserveAspectRatio="none">
                            <path class="rules" d=rules />
                            <path class="rules fifths" d=fifths />
                            <g class="holds">{patches(held, "h1v1h-1z".into())}</g>
                            <g class="stitches">{patches(placed, stitch)}</g>
                        </svg>
                        <Hands hands place=middle />
                    </div>
                </div>
            </div>
        })
    }
}

/// In the order in which they began, and never by how much each did.
#[component]
pub fn Parts(board: Memo<Scoreboard>) -> impl IntoView {
    let (joint, words) =
        (Memo::new(move |_| board.read().joint.clone().unwrap_or_default()), games::words(board.read_untracked().game));
    let entries = Memo::new(move |_| {
        joint.with(|joint| {
            Vec::from_iter(
                joint.contributors.iter().cloned().zip(parts(joint).into_iter().map(|(_, cells)| cells.len())),
            )
        })
    });
    let entry = move |(contributor, count): (Contributor, usize)| {
        let did = move || if count == 0 { theatre::LENT_A_HAND.get().into() } else { words.part.of(count) };
        view! { <li><Avatar look=contributor.look /> <span class="who"><strong class="name">{contributor.name}</strong> <small>{did}</small></span></li> }
    };
    view! {
        <section class="parts">
            <h2>{theatre::MADE_BY_ALL.live()}</h2>
            <ul class="awards" tabindex="0">{move || entries.get().into_iter().map(entry).collect_view()}</ul>
        </section>
    }
}

/// Each contributor's look, and the cells that they placed.
fn parts(JointView { contributors, placers, .. }: &JointView) -> Vec<(Look, Vec<usize>)> {
    let cells = |contributor| Vec::from_iter((0..placers.len()).filter(|&cell| placers[cell] == Some(contributor)));
    contributors.iter().enumerate().map(|(index, contributor)| (contributor.look, cells(index))).collect()
}
