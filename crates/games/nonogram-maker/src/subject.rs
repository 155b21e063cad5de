//! Tells the subject from the background. Several guesses are each refined as in GrabCut (Rother,
//! Kolmogorov and Blake, 2004), with an edge-aware blur in place of the graph cut, which would
//! shear off masts and spires. The clearest result wins.

use crate::{guess, palette::Palette, plane::Plane, regions::remove_specks, scene::Scene};

const ROUNDS: usize = 4;
/// How much a point's first guess counts beside its colour.
const PLACE_WEIGHT: f32 = 0.8;
/// Parts of the subject and holes in it are dropped below these shares of the picture.
const SMALLEST_PART: f32 = 0.003;
const SMALLEST_HOLE: f32 = 0.003;
/// A part that reaches in from the top or a side, like a branch, is dropped below this share of the subject.
const INTRUDER: f32 = 0.15;
/// A change of colour that counts in full as an outline.
const FIRM_EDGE: f32 = 0.3;
/// A subject, or a background, with less than this share of the picture is doubted.
const SMALL_SUBJECT: f32 = 0.15;
const SMALL_BACKGROUND: f32 = 0.3;
/// A split by lightness looks clear on any picture, since it follows edges by its nature.
const TRUST_IN_CONTRAST: f32 = 0.75;
/// The radius of a tap, as a share of the picture.
pub const FINGER: f32 = 0.04;

pub struct Subject {
    pub mask: Plane<bool>,
    /// From 0 to 1: how cleanly it stands out.
    pub clarity: f32,
}

/// A tap is in fractions of the width and the height.
pub fn find(scene: &Scene, tap: Option<[f32; 2]>) -> Subject {
    let mut masks = Vec::new();
    for palette in [&scene.by_colour, &scene.by_texture] {
        let blind = [guess::skyline, guess::standing, guess::enclosed].map(|guess| guess(scene, palette));
        let tapped = tap.map(|tap| [guess::around, guess::reached].map(|guess| guess(scene, palette, tap)));
        masks.extend(blind.iter().chain(tapped.iter().flatten()).map(|guess| refine(scene, palette, guess)));
    }
    let finger = tap.map(|tap| guess::weights_around(scene, tap, FINGER));
    let judge = |mask, trust: f32| {
        let (mask, fit) = match &finger {
            Some(finger) => tapped_part(scene, &mask, finger),
            None => (mask, 1.0),
        };
        Subject { clarity: clarity(scene, &mask) * trust * fit, mask }
    };
    let contrasting = judge(refine(scene, &scene.by_colour, &guess::contrasting(scene)), TRUST_IN_CONTRAST);
    let others = masks.into_iter().map(|mask| judge(mask, 1.0));
    others.fold(contrasting, |best, other| if other.clarity > best.clarity { other } else { best })
}

/// Learns the colours of both sides, sorts the points by them, and repeats.
pub fn refine(scene: &Scene, palette: &Palette, guess: &Plane) -> Plane<bool> {
    let mut mask = guess.map(|value| value > 0.0);
    for _ in 0..ROUNDS {
        let votes = palette.leaning_towards(&mask).zip(guess, |colour, place| colour + PLACE_WEIGHT * place);
        mask = scene.smoother.apply(&votes).map(|vote| vote > 0.0);
    }
    tidy(scene, &mut mask);
    mask
}

fn tidy(scene: &Scene, mask: &mut Plane<bool>) {
    let (points, all_parts) = (mask.len() as f32, mask.count() as f32);
    let is_at_the_frame = |&at: &usize| scene.edges.is_at_the_top_or_a_side(at);
    remove_specks(mask, true, |part| {
        let size = part.len() as f32;
        size < points * SMALLEST_PART || (size < all_parts * INTRUDER && part.iter().any(is_at_the_frame))
    });
    remove_specks(mask, false, |hole| (hole.len() as f32) < points * SMALLEST_HOLE);
}

/// The side of the mask that the finger is on, and of that the parts which it touches; and
/// how likely it is, up to 1, that this was meant.
fn tapped_part(scene: &Scene, mask: &Plane<bool>, finger: &Plane) -> (Plane<bool>, f32) {
    let side = mask.weights().mean_within(finger) > 0.5;
    let mut mask = mask.map(|is_set| is_set == side);
    remove_specks(&mut mask, true, |part| part.iter().all(|&at| finger[at] < 0.01));
    // One who taps wants a thing, rather than all the land or the sky that it is part of.
    let spread = mask.weights().mean_within(&guess::rim(scene, true));
    (mask, 1.0 - 0.6 * spread)
}

/// A subject is clear if its outline follows edges and is not ragged, its colours are its own, it
/// has a fair size, and it leaves the top free.
pub fn clarity(scene: &Scene, mask: &Plane<bool>) -> f32 {
    let outline = mask.pairs().filter(|&(a, b)| mask[a] != mask[b]);
    let firmness = outline.map(|(a, b)| (scene.edges[a].max(scene.edges[b]) / FIRM_EDGE).min(1.0));
    let (firmness, length) = firmness.fold((0.0, 1.0), |(sum, length), firmness| (sum + firmness, length + 1.0));
    let leaning = scene.by_texture.leaning_towards(mask);
    let apart = (leaning.mean_within(&mask.weights()) - leaning.mean_within(&mask.inverse().weights())) / 2.0;
    let size = (mask.share() / SMALL_SUBJECT).min((1.0 - mask.share()) / SMALL_BACKGROUND).min(1.0);
    let whole = (6.0 * (mask.count() as f32).sqrt() / length).min(1.0).powf(0.3);
    let free = 1.0 - 0.6 * mask.weights().mean_within(&guess::top(scene));
    firmness / length * apart * size * whole * free
}
