//! A photo under its frame, moved with the gestures and the camera of a board.

use crate::{Camera, CameraMove, Crop, Gesture, Input, Panner, Point, Size};

#[derive(Default)]
pub struct CropController(Panner);

impl CropController {
    /// Moves the crop that fills `frame`. Returns a tap, as shares of the frame's width and height.
    pub fn handle(&mut self, input: &Input, frame: Size, crop: &mut Crop) -> Option<[f32; 2]> {
        match self.0.handle(input, frame)? {
            Gesture::Tapped(at) => Some([at.x / frame.width, at.y / frame.height].map(|share| share as f32)),
            Gesture::Steered(by) => {
                *crop = steered(*crop, by, frame);
                None
            }
        }
    }
}

fn steered(crop: Crop, by: CameraMove, frame: Size) -> Crop {
    let origin = Point { x: -crop.x / crop.width * frame.width, y: -crop.y / crop.height * frame.height };
    let Camera { origin, scale } = Camera { origin, scale: crop.zoom() }.moved(by, 1.0..=Crop::MAX_ZOOM);
    let Crop { width, height, .. } = crop.zoomed_to(scale);
    Crop { x: -origin.x / frame.width * width, y: -origin.y / frame.height * height, width, height, ..crop }.clamped()
}
