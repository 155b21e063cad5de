use crate::{guess, lab, plane::Plane, regions::remove_specks, scene::Scene, subject};

/// A sky takes up at least this share of the top, and is no rougher than this.
const OPEN: f32 = 0.3;
const ROUGHEST: f32 = 0.06;
const ROUGHEST_IF_BLUE: f32 = 0.075;

/// All that is not sky, if the picture has one. A pale, bare wall passes for it, which does no harm.
pub fn land(scene: &Scene) -> Option<Plane<bool>> {
    let mut land = subject::refine(scene, &scene.by_texture, &guess::skyline(scene, &scene.by_texture));
    let (width, points) = (land.width(), land.len());
    // A lake has the sky's colour, but so has the gap under an arch.
    remove_specks(&mut land, false, |part| {
        part.iter().all(|&at| at >= width) && part.iter().any(|&at| at >= points * 5 / 6)
    });
    let sky = land.inverse().weights();
    let [lightness, red, yellow] = lab::mean_within(&scene.colours, &land.inverse());
    let is_blue = yellow < -0.03 && yellow < red;
    let is_bright = lightness > scene.lightness.mean_within(&land.weights()) && red > -0.04;
    let is_open = sky.mean_within(&guess::top(scene)) >= OPEN && land.share() > 0.1;
    let roughness = scene.roughness.mean_within(&sky);
    (is_open && ((is_blue && roughness <= ROUGHEST_IF_BLUE) || (is_bright && roughness <= ROUGHEST))).then_some(land)
}
