use std::cell::Cell;

use image::RgbImage;
use image::metadata::Orientation;
use moxcms::ColorProfile;

use crate::colour::Conversion;
use crate::format::{self, Format};
use crate::view::View;
use crate::{PhotoError, error, heic, jpeg, web};

/// How large a picture is wanted, and who waits for it.
pub struct Job<'a> {
    pub long_side: u32,
    go_on: &'a dyn Fn(f32) -> bool,
    done: Cell<f32>,
}

/// The pixels, shrunk but otherwise as the file stores them, and what it says about showing them.
pub struct Decoded {
    pub pixels: RgbImage,
    /// Before shrinking.
    pub size: (u32, u32),
    /// In the order in which they apply.
    pub turns: Vec<Orientation>,
    pub profile: Option<ColorProfile>,
    pub exif: Option<Vec<u8>>,
}

pub fn decode(bytes: &[u8], job: &Job) -> Result<Decoded, PhotoError> {
    error::check_bytes(bytes)?;
    let format = format::readable(bytes)?;
    job.reach(0.0)?;
    match format {
        Format::Jpeg => jpeg::decode(bytes, job),
        Format::Heic => heic::decode(bytes, job),
        Format::Web(format) => web::decode(bytes, format, job),
    }
}

impl<'a> Job<'a> {
    pub fn new(long_side: u32) -> Self {
        Self::watched(long_side, &|_| true)
    }

    pub fn watched(long_side: u32, go_on: &'a dyn Fn(f32) -> bool) -> Self {
        Self { long_side, go_on, done: Cell::new(0.0) }
    }

    /// What the watcher hears never goes back.
    pub fn reach(&self, done: f32) -> Result<(), PhotoError> {
        self.done.set(self.done.get().max(done));
        if (self.go_on)(self.done.get()) { Ok(()) } else { Err(PhotoError::Cancelled) }
    }
}

impl Decoded {
    pub fn upright_size(&self) -> (u32, u32) {
        use Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
        self.turns.iter().fold(self.size, |(width, height), turn| match turn {
            Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH => (height, width),
            _ => (width, height),
        })
    }

    /// Colour and turning come after shrinking, when they have far fewer pixels to visit.
    pub fn upright(self) -> View {
        let conversion = self.profile.and_then(|profile| Conversion::new(&profile, &self.pixels));
        self.turns.into_iter().fold(View::new(self.pixels, conversion), View::turned)
    }
}
