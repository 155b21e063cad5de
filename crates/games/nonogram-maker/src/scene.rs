use crate::{
    barrier::Barriers,
    lab::{Lab, distance},
    palette::Palette,
    plane::Plane,
    smooth::{Smoother, blur},
};

/// Smoothing spreads this many points, and stops at a change of colour of this size.
const REACH: f32 = 12.0;
const STOPPING_EDGE: f32 = 0.08;
/// An edge counts as no rougher than this, or an outline would make the sky beside it rough.
const ROUGHEST: f32 = 0.15;
/// How much roughness counts beside colour.
const ROUGHNESS_WEIGHT: f32 = 2.0;

/// A picture, with what every guess at its subject needs to know of it.
pub struct Scene {
    pub colours: Plane<Lab>,
    pub lightness: Plane,
    pub roughness: Plane,
    /// How much the colour changes across each point.
    pub edges: Plane,
    /// By colour alone, which keeps crisp shapes crisp.
    pub by_colour: Palette,
    /// By colour and roughness, which tells white fur from a white wall.
    pub by_texture: Palette,
    pub barriers: Barriers,
    pub smoother: Smoother,
}

impl Scene {
    pub fn of(colours: Plane<Lab>) -> Self {
        let edges = Plane::from_fn(colours.width(), colours.height(), |x, y| {
            let sideways = distance(colours.near(x, y, -1, 0), colours.near(x, y, 1, 0));
            sideways.max(distance(colours.near(x, y, 0, -1), colours.near(x, y, 0, 1)))
        });
        let smoother = Smoother::guided(&colours, REACH, STOPPING_EDGE);
        let roughness = smoother.apply(&blur(&edges.map(|edge| edge.min(ROUGHEST)), 1.0));
        let looks = colours.zip(&roughness, |[l, a, b], roughness| [l, a, b, roughness * ROUGHNESS_WEIGHT]);
        Self {
            lightness: colours.map(|[lightness, ..]| lightness),
            roughness,
            edges,
            by_colour: Palette::of(&colours),
            by_texture: Palette::of(&looks),
            barriers: Barriers::of(&colours),
            smoother,
            colours,
        }
    }
}
