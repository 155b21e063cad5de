//! Renderings in colour.

mod backdrop;
mod figure;
mod matte;
mod painting;
mod paints;
mod patches;
mod plan;
mod salience;
mod shades;
mod sky;
mod spares;
mod tone;
mod view;
mod window;

use jogak_nonogram::MAX_COLOURS;

use self::{painting::Painting, plan::Plan, shades::Shades, view::View, window::Window};
use crate::{Options, Pixels, Rendering, Size, choice::Choice, fill, scene::Scene};

/// The best plan is also offered in so few colours, as a poster.
const POSTER: usize = 3;

pub fn render(picture: Pixels, scene: &Scene, size: Size, options: &Options) -> Vec<Rendering> {
    let colours = options.colours.min(MAX_COLOURS);
    let salience = salience::of(scene, options.subject);
    let plans = plan::plans(scene, &salience, options.subject, picture.width as f32 / picture.height as f32);
    let views = plans.map(|Plan { kept, frame }| {
        let window = if options.closes_in { Window::around(frame, picture, size) } else { Window::whole(size) };
        View::of(picture, window, kept.as_ref(), &salience, options.weight)
    });
    let shades = Shades::new();
    let draft = |mut painting: Painting| {
        if !options.closes_in {
            let ground = painting.ground();
            painting.cells = fill::balanced(painting.cells, ground);
        }
        painting.draft(&shades)
    };

    let mut paintings = views.each_ref().map(|view| Painting::of(view, colours));
    // One that has to lose rows at the top may lose a head or a peak with them.
    paintings.sort_by_key(|painting| !options.closes_in && fill::is_too_dark(&painting.cells));
    let best = paintings[0].clone();
    let poster = Painting::of(&views[0], colours.min(POSTER));
    let mut choice = Choice::new(options.closes_in);
    paintings
        .into_iter()
        .chain([poster])
        .map(spares::in_two_paints)
        .filter_map(draft)
        .for_each(|own| choice.offer(own));
    choice.top_up(spares::of(&best, colours).into_iter().filter_map(draft));
    choice.top_up(spares::levels(&best).filter_map(|level| level.draft(&shades)));
    choice.renderings
}
