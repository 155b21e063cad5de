//! From a file to a photo for the box, or to the reason why it is passed over.

use jogak_api::PassedOver;
use jogak_photo::{Fingerprint, Impression, MAX_BYTES, Unpacked};
use jogak_puzzle::{PictureId, digest};
use jogak_question::Spot;
use jogak_store::{BoxPhoto, Picture};

use crate::{PickedFile, files::incoming::Incoming};

const SCREENSHOT_NAMES: [&str; 6] =
    ["screenshot", "screen shot", "screen_shot", "스크린샷", "화면 캡처", "screencapture"];
const PNG_SIGNATURE: &[u8] = b"\x89PNG";
/// In pixels. Below it are icons and other programs' thumbnails.
const SHORTEST_SIDE: u32 = 400;

/// `known` are the fingerprints of the box. What is cancelled counts as unreadable.
pub(super) fn sift(
    file: PickedFile,
    known: &[Fingerprint],
    is_cancelled: &(dyn Fn() -> bool + Sync),
) -> Result<(BoxPhoto, Picture), PassedOver> {
    let name = file.name.to_lowercase();
    if SCREENSHOT_NAMES.iter().any(|word| name.contains(word)) {
        return Err(PassedOver::Screenshot);
    }
    let read = || {
        let bytes = Incoming::wait_for(&(file.open)(), is_cancelled).ok()??.read(MAX_BYTES).ok()?;
        let unpacked = Unpacked::of(&bytes, &|_| !is_cancelled()).ok()?;
        let thumbnail = unpacked.thumbnail().ok()?;
        Some((bytes.starts_with(PNG_SIGNATURE), Impression::of(&thumbnail).ok()?, thumbnail, unpacked.keep().ok()?))
    };
    let (is_png, seen, thumbnail, import) = read().ok_or(PassedOver::Unreadable)?;
    let faults = [
        (import.width.min(import.height) < SHORTEST_SIDE, PassedOver::TooSmall),
        (seen.is_blank, PassedOver::Blank),
        (is_png && seen.is_even && import.location.is_none(), PassedOver::Screenshot),
        (seen.is_blurred, PassedOver::Blurred),
        (known.iter().any(|&other| seen.fingerprint.is_like(other)), PassedOver::Duplicate),
    ];
    if let Some((_, reason)) = faults.into_iter().find(|(holds, _)| *holds) {
        return Err(reason);
    }
    let photo = BoxPhoto {
        picture: PictureId(digest(&import.photo.jpeg)),
        fingerprint: seen.fingerprint.0,
        aspect: f64::from(import.photo.width) / f64::from(import.photo.height),
        date: import.day(),
        spot: import.location.map(|at| Spot::new(at.lat, at.lon).rounded()),
    };
    Ok((photo.clone(), Picture { id: photo.picture, jpeg: import.photo.jpeg, thumbnail }))
}
