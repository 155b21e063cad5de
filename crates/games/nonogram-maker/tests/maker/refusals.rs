use jogak_nonogram_maker::{MakeError, Options, Size};

use crate::Picture;

fn refusal(picture: &Picture) -> Option<MakeError> {
    picture.render(10, 10, Options::default()).err()
}

fn halves(width: u32, height: u32) -> Picture {
    Picture::new(width, height, |x, _| if x < width / 2 { [0; 3] } else { [255; 3] })
}

#[test]
fn one_colour_is_blank_even_with_grain_or_dust() {
    assert_eq!(refusal(&Picture::new(50, 50, |_, _| [200, 30, 90])), Some(MakeError::Blank));
    assert_eq!(refusal(&Picture::new(50, 50, |x, y| [(x * y % 9) as u8; 3])), Some(MakeError::Blank));
    assert_eq!(refusal(&Picture::new(50, 50, |x, y| [255 * u8::from((x, y) != (7, 9)); 3])), Some(MakeError::Blank));
}

#[test]
fn a_picture_needs_a_pixel_for_each_cell() {
    assert_eq!(refusal(&halves(10, 10)), None);
    for (width, height) in [(0, 0), (1, 1), (9, 500), (500, 9)] {
        assert_eq!(refusal(&halves(width, height)), Some(MakeError::Tiny { width, height }));
    }
}

#[test]
fn the_bytes_must_match_the_size() {
    for height in [19, 21, u32::MAX] {
        assert_eq!(refusal(&Picture { height, ..halves(20, 20) }), Some(MakeError::Malformed));
    }
}

#[test]
fn a_size_has_5_to_60_cells_a_side_however_it_arrives() {
    assert_eq!("5x60".parse::<Size>().map(<[usize; 2]>::from), Ok([5, 60]));
    for text in ["4x30", "30x61", "30", "x", "-5x5", "5x5x5"] {
        assert_eq!(text.parse::<Size>(), Err(MakeError::Size), "{text}");
    }
    assert_eq!(serde_json::from_str::<Size>("[30,20]").ok(), Size::new(30, 20).ok());
    assert!(serde_json::from_str::<Size>("[0,20]").is_err());
}

#[test]
fn senseless_options_are_ignored() {
    let render = |options| halves(40, 40).render(10, 10, options).unwrap();
    for subject in [[f32::NAN, 0.5], [0.5, 1.5]] {
        assert_eq!(
            render(Options { subject: Some(subject), weight: f32::NAN, ..Options::default() }),
            render(Options::default())
        );
    }
}
