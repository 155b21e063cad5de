//! Makes puzzles, looks them over and sends them.

use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage};
use jogak_api::{Calls, Delivery, Editing, Fault, Item, Language, PhotoForm, Restored, SetForm, Standings};
use jogak_puzzle::{ItemId, PuzzleId};
use jogak_question::QuestionForm;
use jogak_session::Rank;
use jogak_swap_puzzle::Grid;
use rand::{Rng, SeedableRng, rngs::StdRng};

use super::Device;

impl Device {
    /// Makes a 4×4 puzzle of a plain photo, and gives its id.
    pub fn create(&self, title: &str, place: &str) -> String {
        self.submit(self.form(title, place))
    }

    /// A set called "Trip". Gives the ids of its rounds.
    pub fn create_set<const N: usize>(&self, titles: [&str; N]) -> [String; N] {
        let rounds = titles.map(|title| self.form(title, "")).into();
        let set = self.app.create_puzzles(SetForm { title: "Trip".into(), rounds, ..SetForm::default() }).unwrap();
        let cards = self.app.rounds(set.id).unwrap();
        std::array::from_fn(|index| cards[index].id.0.clone())
    }

    /// The owner sends in these forms.
    pub fn make(&self, rounds: Vec<PhotoForm>) -> Result<Item, Fault> {
        self.app.create_puzzles(SetForm { rounds, ..SetForm::default() })
    }

    /// Picks a plain photo, and fills in its form for a 4×4 puzzle, since one move solves some shuffles of a 3×3.
    pub fn form(&self, title: &str, place: &str) -> PhotoForm {
        PhotoForm { title: title.into(), question: QuestionForm::typed(place), ..self.form_of(&RgbImage::new(12, 12)) }
    }

    pub fn form_of(&self, pixels: &RgbImage) -> PhotoForm {
        self.dialogs.will_pick("photo.png", &png(pixels));
        let draft = self.app.pick_photos().unwrap().unwrap().drafts.remove(0);
        PhotoForm::blank(draft.picture, Grid::new(4, 4).unwrap())
    }

    pub fn edit(&self, puzzle: &str) -> PhotoForm {
        self.reopen(ItemId::Puzzle(PuzzleId(puzzle.into()))).rounds.remove(0)
    }

    pub fn reopen(&self, item: ItemId) -> SetForm {
        let Ok(Editing::Photos(edited)) = self.app.edit(item, None, Language::En) else { panic!("no photo") };
        edited.form
    }

    pub fn submit(&self, form: PhotoForm) -> String {
        self.make(vec![form]).unwrap().due.id.0
    }

    /// Of the user's own puzzles and sets, as the shelf lists them.
    pub fn titles(&self) -> Vec<String> {
        self.shelved().into_iter().map(|item| item.title.en).collect()
    }

    pub fn shelved(&self) -> Vec<Item> {
        let pages = std::iter::successors(Some(self.app.shelf().unwrap().own), |page| {
            Some(self.app.more_items(page.next?).unwrap())
        });
        pages.flat_map(|page| page.items).collect()
    }

    /// Of the rounds of the set that a puzzle is in.
    pub fn round_titles(&self, puzzle: &str) -> Vec<String> {
        self.app.rounds(self.standings(puzzle).item).unwrap().into_iter().map(|card| card.title.en).collect()
    }

    pub fn binned_titles(&self) -> Vec<String> {
        self.app.bin().unwrap().into_iter().map(|card| card.title.en).collect()
    }

    pub fn standings(&self, puzzle: &str) -> Standings {
        self.app.standings(PuzzleId(puzzle.into())).unwrap()
    }

    /// The nameless player is "".
    pub fn ranks(&self, puzzle: &str) -> Vec<(String, Rank)> {
        self.standings(puzzle).rows.into_iter().map(|row| (row.player.name.unwrap_or_default(), row.rank)).collect()
    }

    /// A round goes with its set.
    pub fn export(&self, puzzle: &str) -> Vec<u8> {
        self.dialogs.saved_by(|| assert_eq!(self.app.export(self.standings(puzzle).item), Ok(Delivery::Saved)))
    }

    pub fn back_up(&self) -> Vec<u8> {
        self.dialogs.saved_by(|| assert_eq!(self.app.back_up(), Ok(Delivery::Saved)))
    }

    pub fn restore(&self, backup: &[u8]) -> Restored {
        self.open("jogak-backup.jogak", backup).unwrap().unwrap().restored.unwrap()
    }

    /// Opens a `.jogak` file, and gives the ids of its puzzles.
    pub fn receive(&self, file: &[u8]) -> Vec<String> {
        self.open("a.jogak", file).unwrap().unwrap().puzzles.into_iter().map(|puzzle| puzzle.card.id.0).collect()
    }

    /// Why a file is not taken. The fault must name it.
    #[track_caller]
    pub fn refusal(&self, file: &[u8]) -> Fault {
        match self.open("bad", file) {
            Err(Fault::File { name, cause }) if name == "bad" => *cause,
            other => panic!("{other:?}"),
        }
    }
}

pub fn item(puzzle: &str) -> ItemId {
    ItemId::Puzzle(PuzzleId(puzzle.into()))
}

pub fn items(puzzles: &[&str]) -> Vec<ItemId> {
    puzzles.iter().copied().map(item).collect()
}

pub fn png(pixels: &RgbImage) -> Vec<u8> {
    let mut png = Cursor::new(Vec::new());
    pixels.write_to(&mut png, ImageFormat::Png).unwrap();
    png.into_inner()
}

/// A square of random blocks, so that no two parts look alike.
pub fn noise(side: u32) -> RgbImage {
    seeded_noise(side, 1)
}

pub fn seeded_noise(side: u32, seed: u64) -> RgbImage {
    let mut random = StdRng::seed_from_u64(seed);
    let blocks = RgbImage::from_fn(24, 24, |_, _| Rgb(random.random()));
    RgbImage::from_fn(side, side, |x, y| blocks[(x * 24 / side, y * 24 / side)])
}

/// A `.jogak` file as a later version would head it.
pub fn resealed(file: &[u8], version: u32) -> Vec<u8> {
    let header = [&file[..8], &version.to_le_bytes(), &file[12..20]].concat();
    [&header[..], &crc32fast::hash(&header).to_le_bytes(), &file[24..]].concat()
}

pub fn jpeg(pixels: &RgbImage) -> Vec<u8> {
    let mut jpeg = Cursor::new(Vec::new());
    pixels.write_to(&mut jpeg, ImageFormat::Jpeg).unwrap();
    jpeg.into_inner()
}

pub fn located_jpeg(day: &str, lat: f64, lon: f64) -> Vec<u8> {
    located(&noise(24), day, lat, lon)
}

/// A photo that was taken on `day`, north of the equator and east of Greenwich.
pub fn located(pixels: &RgbImage, day: &str, lat: f64, lon: f64) -> Vec<u8> {
    let [lat, lon] = [lat, lon].map(|degrees| format!("{},{:.4}", degrees.trunc(), degrees.fract() * 60.0));
    let xmp = format!(
        "http://ns.adobe.com/xap/1.0/\0<d xmlns:x='http://ns.adobe.com/xap/1.0/' xmlns:e='http://ns.adobe.com/exif/1.0/' \
        x:CreateDate='{day}' e:GPSLatitude='{lat}N' e:GPSLongitude='{lon}E'/>"
    );
    let (plain, length) = (jpeg(pixels), (xmp.len() as u16 + 2).to_be_bytes());
    [&plain[..2], &[0xFF, 0xE1], &length, xmp.as_bytes(), &plain[2..]].concat()
}
