//! Input for a picture that is only panned, zoomed and tapped.

use std::convert::Infallible;

use crate::{CameraMove, Gesture, Gestures, Grip, Input, Point, PointerKind, PointerType, Size};

/// Of the frame, for each press of an arrow.
const KEY_STEP: f64 = 0.05;

#[derive(Default)]
pub struct Panner(Gestures<Infallible, Point>);

pub type Panning = Gesture<Infallible, Point>;

impl Panner {
    pub fn handle(&mut self, input: &Input, frame: Size) -> Option<Panning> {
        let gesture = match *input {
            Input::Pointer(event)
                if event.kind == PointerKind::Down && event.is(PointerType::Mouse) && event.buttons != 1 =>
            {
                None
            }
            Input::Pointer(event) => self.0.handle(&event, frame.contains(event.at), |down| {
                frame.contains(down.at).then_some(Grip::Pan(Some(down.at)))
            }),
            Input::Steer(by) => Some(Gesture::Steered(by)),
            Input::Key(key) => key.direction().map(|(right, down)| {
                let step = |steps: i16, side: f64| -f64::from(steps) * side * KEY_STEP;
                Gesture::Steered(CameraMove::pan(Point { x: step(right, frame.width), y: step(down, frame.height) }))
            }),
            Input::Lifted => {
                self.0.drop_touches();
                None
            }
            Input::Reset => {
                self.0.drop_gesture();
                None
            }
        };
        gesture.filter(|_| frame.is_real())
    }
}
