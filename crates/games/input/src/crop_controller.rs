//! A photo under its frame, moved with the gestures and the camera of a board.

use std::convert::Infallible;

use crate::{Camera, CameraMove, Crop, Gesture, Gestures, Grip, Input, Point, PointerKind, PointerType, Size};

/// Of the frame, for each press of an arrow.
const KEY_STEP: f64 = 0.05;

#[derive(Default)]
pub struct CropController {
    gestures: Gestures<Infallible, Point>,
}

impl CropController {
    /// Moves the crop that fills `frame`. Returns a tap, as shares of the frame's width and height.
    pub fn handle(&mut self, input: &Input, frame: Size, crop: &mut Crop) -> Option<[f32; 2]> {
        let gesture = match *input {
            Input::Pointer(event)
                if event.kind == PointerKind::Down && event.is(PointerType::Mouse) && event.buttons != 1 =>
            {
                None
            }
            Input::Pointer(event) => self.gestures.handle(&event, frame.contains(event.at), |down| {
                frame.contains(down.at).then_some(Grip::Pan(Some(down.at)))
            }),
            Input::Steer(by) => Some(Gesture::Steered(by)),
            Input::Key(key) => key.direction().map(|(right, down)| {
                let step = |steps: i16, side: f64| -f64::from(steps) * side * KEY_STEP;
                Gesture::Steered(CameraMove::pan(Point { x: step(right, frame.width), y: step(down, frame.height) }))
            }),
            Input::Lifted => {
                self.gestures.drop_touches();
                None
            }
            Input::Reset => {
                self.gestures.drop_gesture();
                None
            }
        };
        match gesture.filter(|_| frame.is_real())? {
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
