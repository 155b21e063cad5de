//! The map, moved with the gestures and the camera of a board.

use jogak_input::{Input, Key, Panner, Panning, Point};
use jogak_question::Spot;

use crate::Viewport;

#[derive(Default)]
pub struct MapController(Panner);

impl MapController {
    /// Gives the spot that was tapped, or the one in the middle if that was by a key.
    pub fn handle(&mut self, input: &Input, viewport: &mut Viewport) -> Option<Spot> {
        let at: Point = match self.0.handle(input, viewport.size) {
            Some(Panning::Tapped(at)) => at,
            Some(Panning::Steered(by)) => {
                *viewport = viewport.steered(by);
                return None;
            }
            None => (*input == Input::Key(Key::Press)).then(|| viewport.stage_middle())?,
        };
        Some(viewport.spot_at(at))
    }
}
