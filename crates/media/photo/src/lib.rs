//! From the bytes of a photo to the upright sRGB picture that Jogak keeps.
//!
//! Decoding a large photo takes seconds, so call this crate off the input path.
//!
//! ```
//! use jogak_photo::{PhotoError, import};
//!
//! assert_eq!(import(b"a shopping list"), Err(PhotoError::NotAPhoto));
//! ```

mod area;
mod colour;
mod decode;
mod encode;
mod error;
mod filter;
mod format;
mod heif;
mod impression;
mod jpeg;
mod limits;
mod metadata;
mod parts;
mod png;
mod sample;
mod samples;
mod shrink;
mod strips;
mod subject;
mod view;
mod whole;

use std::fmt;

use image::metadata::Orientation;
use image::{RgbImage, RgbaImage};
use jogak_input::Crop;
use jogak_puzzle::Day;
pub use time::PrimitiveDateTime;

use crate::area::Area;
use crate::colour::Colours;
use crate::decode::{Decoded, Job, decode};
use crate::encode::encode;
pub use crate::error::PhotoError;
use crate::error::catch_panic;
pub use crate::impression::{Fingerprint, Impression};
pub use crate::limits::{MAX_BYTES, MAX_MEGAPIXELS};
pub use crate::metadata::Location;
pub use crate::parts::{JPEG_END, jpeg_parts};
pub use crate::sample::Sample;
use crate::view::View;

const KEPT_SIDE: u32 = 2048;
const THUMBNAIL_SIDE: u32 = 512;

/// The kept copy of a photo: upright, in sRGB, at most 2,048 px on the long side, with
/// transparency laid on white. It has no metadata, so it cannot give the place away.
#[derive(Clone, PartialEq, Eq)]
pub struct Photo {
    pub jpeg: Vec<u8>,
    pub width: u32,
    pub height: u32,
}

/// A kept copy, and what it no longer tells of the original.
#[derive(Clone, Debug, PartialEq)]
pub struct Import {
    pub photo: Photo,
    /// Of the upright original.
    pub width: u32,
    pub height: u32,
    pub location: Option<Location>,
    /// By the camera's clock.
    pub taken: Option<PrimitiveDateTime>,
}

/// Whether a file that starts with `head` is a picture, if only one that [`import`] refuses by name.
pub fn is_photo(head: &[u8]) -> bool {
    matches!(format::readable(head), Ok(_) | Err(PhotoError::Unsupported { .. }))
}

/// Makes the kept copy of a picture file. The format is told from the bytes.
pub fn import(bytes: &[u8]) -> Result<Photo, PhotoError> {
    import_watched(bytes, &|_| true).map(|import| import.photo)
}

/// Like [`import`]. `go_on` hears how much is done, from 0 to 1, and cancels by returning false.
pub fn import_watched(bytes: &[u8], go_on: &(dyn Fn(f32) -> bool + Sync)) -> Result<Import, PhotoError> {
    let import = Unpacked::of(bytes, go_on)?.keep()?;
    if go_on(1.0) { Ok(import) } else { Err(PhotoError::Cancelled) }
}

/// A photo half way through its import. What is left takes little memory, so the next can be unpacked meanwhile.
pub struct Unpacked(Decoded);

impl Unpacked {
    /// `go_on` is as for [`import_watched`].
    pub fn of(bytes: &[u8], go_on: &(dyn Fn(f32) -> bool + Sync)) -> Result<Self, PhotoError> {
        catch_panic(|| decode(bytes, &Job::watched(KEPT_SIDE, go_on)).map(Self))
    }

    /// Like [`thumbnail`], without decoding the kept copy again.
    pub fn thumbnail(&self) -> Result<Vec<u8>, PhotoError> {
        catch_panic(|| Ok(encode(&self.0.within(THUMBNAIL_SIDE)?)?.jpeg))
    }

    pub fn keep(self) -> Result<Import, PhotoError> {
        let (width, height) = self.0.upright_size();
        let metadata::Facts { location, taken, .. } = self.0.facts;
        catch_panic(|| Ok(Import { photo: encode(&self.0.upright())?, width, height, location, taken }))
    }
}

impl Import {
    pub fn day(&self) -> Option<Day> {
        self.taken.and_then(|taken| Day::of(taken.year(), taken.month().into(), taken.day()))
    }

    /// Sorts photos by when they were taken, and those with no date last.
    pub fn date_order(taken: Option<PrimitiveDateTime>) -> impl Ord {
        taken.ok_or(())
    }
}

/// Makes the kept copy of a pasted picture: rows of sRGB pixels, four bytes each.
pub fn import_pixels(width: u32, height: u32, rgba: Vec<u8>) -> Result<Photo, PhotoError> {
    catch_panic(|| {
        limits::check_size((width, height))?;
        let picture = RgbaImage::from_raw(width, height, rgba).ok_or(PhotoError::CutOff)?;
        encode(&View::new(shrink::whole(&picture.into(), &Colours::default(), &Job::new(KEPT_SIDE))?, None))
    })
}

/// Makes a JPEG of at most 512 px on the long side from a kept copy.
pub fn thumbnail(jpeg: &[u8]) -> Result<Vec<u8>, PhotoError> {
    catch_panic(|| Ok(encode(&view_within(jpeg, THUMBNAIL_SIDE)?)?.jpeg))
}

/// A kept copy, shrunk as far as it takes to be of at most that many bytes, though never below a thumbnail.
pub fn lighten(jpeg: &[u8], most_bytes: usize) -> Result<Vec<u8>, PhotoError> {
    let (mut light, mut side) = (jpeg.to_vec(), KEPT_SIDE);
    while light.len() > most_bytes && side > THUMBNAIL_SIDE {
        side = THUMBNAIL_SIDE.max(side * 4 / 5);
        light = catch_panic(|| Ok(encode(&view_within(jpeg, side)?)?.jpeg))?;
    }
    Ok(light)
}

/// Turns and crops a kept copy.
pub fn cut(jpeg: &[u8], crop: Crop) -> Result<Photo, PhotoError> {
    catch_panic(|| encode(&cut_view(jpeg, crop)?))
}

/// Like [`cut`], but gives the pixels. A thumbnail will do as well as a kept copy.
pub fn cut_pixels(jpeg: &[u8], crop: Crop) -> Result<RgbImage, PhotoError> {
    catch_panic(|| Ok(cut_view(jpeg, crop)?.pixels()))
}

fn cut_view(jpeg: &[u8], crop: Crop) -> Result<View, PhotoError> {
    let (view, crop) = (view_within(jpeg, KEPT_SIDE)?, crop.clamped());
    let area = Area::of(crop, view.size());
    let turn = [Orientation::NoTransforms, Orientation::Rotate90, Orientation::Rotate180, Orientation::Rotate270];
    Ok(view.cropped(area).turned(turn[usize::from(crop.turns)]))
}

fn view_within(bytes: &[u8], long_side: u32) -> Result<View, PhotoError> {
    Ok(decode(bytes, &Job::new(long_side))?.upright())
}

impl fmt::Debug for Photo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Photo")
            .field("jpeg", &format_args!("{} bytes", self.jpeg.len()))
            .field("width", &self.width)
            .field("height", &self.height)
            .finish()
    }
}
