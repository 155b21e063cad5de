use std::cell::Cell;

use image::RgbImage;
use image::metadata::Orientation;
use moxcms::ColorProfile;

use crate::colour::{Colours, Conversion};
use crate::format::{self, Format};
use crate::metadata::Facts;
use crate::view::View;
use crate::{PhotoError, heif, jpeg, limits, png, shrink, whole};

/// How large a picture is wanted, and who waits for it.
pub struct Job<'a> {
    pub long_side: u32,
    go_on: &'a dyn Fn(f32) -> bool,
    done: Cell<f32>,
    file_bytes: Cell<u64>,
}

/// The pixels, shrunk but otherwise as the file stores them, and what it says about showing them.
pub struct Decoded {
    pub pixels: RgbImage,
    /// Before shrinking.
    pub size: (u32, u32),
    /// In the order in which they apply.
    pub turns: Vec<Orientation>,
    pub profile: Option<ColorProfile>,
    pub facts: Facts,
}

pub fn decode(bytes: &[u8], job: &Job) -> Result<Decoded, PhotoError> {
    limits::check_bytes(bytes)?;
    let format = format::readable(bytes)?;
    job.file_bytes.set(bytes.len() as u64);
    job.reach(0.0)?;
    match format {
        Format::Jpeg => jpeg::decode(bytes, job),
        Format::Png => png::decode(bytes, job),
        Format::Heif => heif::decode(bytes, job),
        Format::Whole(format) => whole::decode(bytes, format, job),
    }
}

impl<'a> Job<'a> {
    pub fn new(long_side: u32) -> Self {
        Self::watched(long_side, &|_| true)
    }

    pub fn watched(long_side: u32, go_on: &'a dyn Fn(f32) -> bool) -> Self {
        Self { long_side, go_on, done: Cell::new(0.0), file_bytes: Cell::new(0) }
    }

    /// Refuses a picture that is too large, given the bytes that its decoder will hold.
    pub fn make_room(&self, size: (u32, u32), held: u64) -> Result<(), PhotoError> {
        limits::check_size(size)?;
        limits::check_memory(size, self.file_bytes.get() + held + shrink::held_bytes(size, self.long_side))
    }

    /// What the watcher hears never goes back.
    pub fn reach(&self, done: f32) -> Result<(), PhotoError> {
        self.done.set(self.done.get().max(done));
        if (self.go_on)(self.done.get()) { Ok(()) } else { Err(PhotoError::Cancelled) }
    }
}

impl Decoded {
    /// For a format that leaves the turn to EXIF, and the colours too if it says nothing of them.
    pub fn turned_by(facts: Facts, pixels: RgbImage, size: (u32, u32), colours: Colours) -> Self {
        let by_exif = (facts.is_adobe_rgb && !colours.is_stated()).then(ColorProfile::new_adobe_rgb);
        Self {
            pixels,
            size,
            turns: facts.turn.into_iter().collect(),
            profile: colours.still_to_apply().or(by_exif),
            facts,
        }
    }

    pub fn upright_size(&self) -> (u32, u32) {
        use Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
        self.turns.iter().fold(self.size, |(width, height), turn| match turn {
            Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH => (height, width),
            _ => (width, height),
        })
    }

    /// Colour and turning come after shrinking, when they have far fewer pixels to visit.
    pub fn upright(mut self) -> View {
        let pixels = std::mem::take(&mut self.pixels);
        self.view_of(pixels)
    }

    /// A smaller upright copy.
    pub fn within(&self, long_side: u32) -> Result<View, PhotoError> {
        let (size, line) = (self.pixels.dimensions(), 3 * self.pixels.width() as usize);
        let mut bands = self.pixels.chunks(line * shrink::band_height(size.0) as usize);
        Ok(self.view_of(shrink::bands(size, 0, &Job::new(long_side), |sink| {
            bands.try_for_each(|band| sink(band.into()))
        })?))
    }

    fn view_of(&self, pixels: RgbImage) -> View {
        let conversion = self.profile.as_ref().and_then(|profile| Conversion::new(profile, &pixels));
        self.turns.iter().copied().fold(View::new(pixels, conversion), View::turned)
    }
}
