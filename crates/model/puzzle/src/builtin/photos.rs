use std::sync::LazyLock;

use jogak_question::{Opening, Pin, Question, Scale, Spot};
use jogak_swap_puzzle::{Board, Grid, Piece};
use serde::Deserialize;

use crate::{Credit, Label, PictureId, Puzzle, PuzzleId, games::Content};

pub fn photos() -> &'static [Puzzle] {
    static PHOTOS: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        let listings: Vec<Listing> = serde_json::from_str(include_str!("../../../../../assets/photos/photos.json"))
            .expect("a valid photos.json");
        listings.into_iter().map(Puzzle::from).collect()
    });
    &PHOTOS
}

/// The JPEG of a built-in photo or its thumbnail.
pub fn picture(picture: &PictureId) -> Option<&'static [u8]> {
    macro_rules! files {
        ($($slug:literal),*) => {
            match picture.0.as_str() {
                $($slug => Some(include_bytes!(concat!("../../../../../assets/photos/", $slug, ".jpg"))),
                concat!($slug, ".thumb") => Some(include_bytes!(concat!("../../../../../assets/photos/", $slug, ".thumb.jpg"))),)*
                _ => None,
            }
        };
    }
    files!(
        "autumn-ridge",
        "curved-tower",
        "forest-stream",
        "frosted-trees",
        "honey-bee",
        "lakeside-peaks",
        "laser-hall",
        "leaning-palm",
        "lift-off",
        "lightning-tower",
        "mountain-trail",
        "night-bridge",
        "paintbrushes",
        "red-spires",
        "resting-otter",
        "river-of-ice",
        "rocket-shore",
        "round-courtyard",
        "snowy-trail",
        "stone-tower",
        "white-dogs"
    )
}

#[derive(Deserialize)]
struct Listing {
    slug: String,
    width: f64,
    height: f64,
    grid: Grid,
    seed: u64,
    /// This crate has no decoder, so a test of the app holds these to the picture.
    #[serde(default)]
    alike: Vec<Piece>,
    title: Label,
    place: Option<Label>,
    decoys: Vec<Label>,
    /// With one, the place is asked by a pin.
    spot: Option<Spot>,
    #[serde(flatten)]
    credit: Credit,
}

impl From<Listing> for Puzzle {
    fn from(listing: Listing) -> Self {
        let (start, aspect) = (Board::shuffled(listing.grid, listing.seed), listing.width / listing.height);
        let pin = listing.spot.map(|spot| Pin { spot, opening: Opening::around(spot, Scale::Country) });
        let question =
            listing.place.map(|place| Question { place, decoys: listing.decoys, pin, ..Question::default() });
        let content = Content::Photo(jogak_swap_puzzle::Content::new(start, aspect, listing.alike));
        let puzzle = Self::new(PuzzleId(format!("photo-{}", listing.slug)), listing.title, content);
        Self { credit: Some(listing.credit), picture: Some(PictureId(listing.slug)), question, ..puzzle }
    }
}

#[cfg(test)]
mod tests {
    use jogak_question::Verdict;

    use super::*;

    #[test]
    fn every_photo_has_its_files_and_exactly_one_right_choice() {
        assert!(photos().iter().filter(|puzzle| puzzle.question.is_some()).count() >= 18);
        for puzzle in photos() {
            let key = puzzle.picture.as_ref().unwrap();
            assert!(picture(key).is_some() && picture(&key.thumbnail()).is_some(), "{key:?}");
            if let Some(question) = puzzle.question.as_ref().filter(|question| question.pin.is_none()) {
                let right =
                    question.choices().into_iter().filter(|choice| question.judge(&choice.ko) == Verdict::Right);
                assert_eq!(right.collect::<Vec<_>>(), std::slice::from_ref(&question.place));
            }
        }
    }
}
