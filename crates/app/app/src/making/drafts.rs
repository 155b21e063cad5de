//! The pictures that forms are open on. One reaches the disk only as part of a puzzle.

use std::{
    collections::VecDeque,
    sync::{Arc, OnceLock},
};

use jogak_api::{Draft, Fairness, Fault, Whereabouts};
use jogak_input::Crop;
use jogak_nonogram_maker::{Options, Pixels, Rendering, Size};
use jogak_photo::{Photo, PrimitiveDateTime, Sample};
use jogak_puzzle::{Day, PictureId};
use jogak_swap_puzzle::Grid;
use parking_lot::Mutex;

use super::photos;
use crate::new_id;

/// How many may be opened at once, and so how many rounds a set may have.
pub(crate) const MAX_PHOTOS: usize = 50;
/// Nothing says when a form is abandoned. This many lets a full set outlast the opening of another.
const MAX_DRAFTS: usize = 2 * MAX_PHOTOS;

/// Newest first.
#[derive(Default)]
pub(crate) struct Drafts(Mutex<VecDeque<Arc<Original>>>);

/// A picture before it is cropped.
pub(crate) struct Original {
    pub picture: PictureId,
    pub jpeg: Vec<u8>,
    pub aspect: f64,
    /// It orders the rounds of a set.
    pub taken: Option<PrimitiveDateTime>,
    pub date: Option<Day>,
    /// If the import has made it.
    thumbnail: Option<Vec<u8>>,
    /// Kept, because the crop is judged at each change.
    sample: OnceLock<Sample>,
}

impl Drafts {
    pub fn add(&self, original: Original, whereabouts: Whereabouts) -> Draft {
        let draft =
            Draft { picture: original.picture.clone(), aspect: original.aspect, date: original.date, whereabouts };
        let mut drafts = self.0.lock();
        drafts.retain(|held| held.picture != draft.picture);
        drafts.push_front(Arc::new(original));
        drafts.truncate(MAX_DRAFTS);
        draft
    }

    pub fn find(&self, picture: &PictureId) -> Result<Arc<Original>, Fault> {
        self.0.lock().iter().find(|held| held.picture == *picture).cloned().ok_or(Fault::Gone)
    }
}

impl Original {
    pub fn new(picture: PictureId, jpeg: Vec<u8>, aspect: f64) -> Self {
        Self { picture, jpeg, aspect, taken: None, date: None, thumbnail: None, sample: OnceLock::new() }
    }

    pub fn dated(self, date: Option<Day>, taken: Option<PrimitiveDateTime>) -> Self {
        Self { date, taken, ..self }
    }

    pub fn with_thumbnail(self, thumbnail: Vec<u8>) -> Self {
        Self { thumbnail: Some(thumbnail), ..self }
    }

    pub fn thumbnail(&self) -> Result<Vec<u8>, Fault> {
        self.thumbnail.clone().map_or_else(|| jogak_photo::thumbnail(&self.jpeg), Ok).map_err(photos::fault)
    }

    pub fn judge(&self, crop: Crop, grid: Grid) -> Result<Fairness, Fault> {
        let (sample, crop) = (self.sample()?, crop.clamped());
        let alike = sample.look_alikes(crop, grid);
        let better = if alike.is_empty() { None } else { sample.better_crop(crop, grid) };
        Ok(Fairness { alike, better })
    }

    pub fn render(&self, crop: Crop, size: Size, options: &Options) -> Result<Vec<Rendering>, Fault> {
        let part = jogak_photo::cut_pixels(&self.jpeg, crop).map_err(photos::fault)?;
        jogak_nonogram_maker::render(Pixels { width: part.width(), height: part.height(), rgb: &part }, size, options)
            .map_err(Fault::Make)
    }

    pub fn sample(&self) -> Result<&Sample, Fault> {
        if let Some(sample) = self.sample.get() {
            return Ok(sample);
        }
        // Made outside the lock: it needs the pool, whose threads could all be waiting here.
        let sample = Sample::of(self.thumbnail.as_ref().unwrap_or(&self.jpeg)).map_err(photos::fault)?;
        Ok(self.sample.get_or_init(|| sample))
    }
}

impl From<Photo> for Original {
    fn from(photo: Photo) -> Self {
        Self::new(PictureId(new_id()), photo.jpeg, f64::from(photo.width) / f64::from(photo.height))
    }
}
