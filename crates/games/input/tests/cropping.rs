use jogak_input::{
    Crop, CropController, Input, Point, Pointer, PointerEvent, PointerKind, PointerKind::*, PointerType, Size,
};

const FRAME: Size = Size { width: 400.0, height: 200.0 };

/// Each event is a time, a finger, what it does and where. Gives the crop and the taps.
fn cropped(mut crop: Crop, events: &[(f64, i64, PointerKind, f64, f64)]) -> (Crop, Vec<[f32; 2]>) {
    let mut controller = CropController::default();
    let taps = events.iter().filter_map(|&(t, id, kind, x, y)| {
        let pointer = Pointer { id, device: PointerType::Touch };
        let event = PointerEvent { kind, pointer, primary: id == 1, buttons: 1, at: Point { x, y }, t };
        controller.handle(&Input::Pointer(event), FRAME, &mut crop)
    });
    let taps = taps.collect();
    (crop, taps)
}

#[test]
fn a_pinch_keeps_the_photo_under_the_fingers_and_is_no_tap() {
    let spread = [(0.0, 1, Down, 100.0, 50.0), (9.0, 2, Down, 140.0, 50.0), (99.0, 2, Move, 180.0, 50.0)];
    let lift = [(120.0, 2, Up, 180.0, 50.0), (130.0, 1, Up, 100.0, 50.0)];
    let twice_as_near = Crop { x: 0.125, y: 0.125, width: 0.5, height: 0.5, turns: 0 };
    assert_eq!(cropped(Crop::WHOLE, &[&spread[..], &lift].concat()), (twice_as_near, vec![]));
}

#[test]
fn a_finger_drags_and_taps_beside_a_resting_palm() {
    let middle = Crop::WHOLE.zoomed_to(2.0);
    let palm = [(0.0, 1, Down, 380.0, 180.0), (50.0, 1, Move, 382.0, 181.0)];
    let drag = [(3e3, 2, Down, 100.0, 50.0), (3.1e3, 2, Move, 150.0, 50.0), (3.2e3, 2, Up, 200.0, 50.0)];
    let tap = [(4e3, 3, Down, 100.0, 150.0), (4.1e3, 3, Up, 101.0, 150.0), (5e3, 1, Up, 382.0, 181.0)];
    assert_eq!(cropped(middle, &[&palm[..], &drag, &tap].concat()), (Crop { x: 0.125, ..middle }, vec![[0.25, 0.75]]));
}
