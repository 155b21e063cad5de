//! What a JPEG's segments tell before it is decoded.

use crate::{JPEG_END, PhotoError, jpeg_parts, limits};

const METADATA: u8 = 0xE1;
const SCAN: u8 = 0xDA;
/// For 64 coefficients, and the decoder's note of which are zero.
const BYTES_A_BLOCK: u64 = 136;
/// More zeros than this at the end are room that a copy never filled. They would decode as pixels.
const MOST_LAST_ZEROS: usize = 4;

/// The segments of a file, by their markers, and whether its end marker was found.
pub struct Outline<'a> {
    segments: Vec<(u8, &'a [u8])>,
    pub has_end: bool,
}

impl<'a> Outline<'a> {
    pub fn of(bytes: &'a [u8]) -> Self {
        let mut outline = Self { segments: Vec::new(), has_end: false };
        for part in jpeg_parts(bytes) {
            outline.has_end = part == JPEG_END;
            // The bound is far above the few dozen of a real file.
            if let ([0xFF, marker @ 0xC0..=0xFE, _, _, body @ ..], ..10_000) = (part, outline.segments.len()) {
                outline.segments.push((*marker, body));
            }
        }
        outline
    }

    pub fn metadata(&self, label: &[u8]) -> impl Iterator<Item = Vec<u8>> {
        let blocks = self.segments.iter().filter(|(marker, _)| *marker == METADATA);
        blocks.filter_map(move |(_, body)| body.strip_prefix(label).map(<[u8]>::to_vec))
    }

    /// The bits of a sample, and how densely each component is sampled across and down.
    fn frame(&self) -> Option<(u8, Vec<(u8, u8)>)> {
        let is_frame = |marker: u8| matches!(marker, 0xC0..=0xCF) && !matches!(marker, 0xC4 | 0xC8 | 0xCC);
        let (_, body) = self.segments.iter().find(|(marker, _)| is_frame(*marker))?;
        let components = body.get(6..)?.as_chunks().0.iter().map(|[_, sampling, _]| (sampling >> 4, sampling & 15));
        Some((body[0], components.collect()))
    }

    /// The decoder would call these damaged.
    pub fn refuse_rare_kinds(&self) -> Result<(), PhotoError> {
        match self.frame() {
            Some((bits @ (12 | 16), _)) => Err(PhotoError::unsupported(format!("{bits}-bit JPEG"))),
            Some((_, sampling)) => match sampling.iter().find(|(across, _)| *across == 3) {
                Some((across, down)) => Err(PhotoError::unsupported(format!("{across}×{down} JPEG"))),
                None => Ok(()),
            },
            None => Ok(()),
        }
    }

    /// What the decoder holds of a picture that comes in several scans.
    pub fn coefficient_bytes(&self, size: (u32, u32)) -> u64 {
        let shares = self.frame().into_iter().flat_map(|(_, sampling)| sampling);
        let shares: Vec<u64> = shares.map(|(across, down)| u64::from(across * down)).collect();
        let densest = shares.iter().copied().max().unwrap_or(0).max(1);
        limits::area(size) * shares.iter().sum::<u64>() / densest * BYTES_A_BLOCK / 64
    }

    /// A file with no end marker, given one. The decoder then finds out whether its last scan is whole, but not
    /// whether that scan was meant to be the last.
    pub fn ended(&self, bytes: &[u8]) -> Result<Vec<u8>, PhotoError> {
        let finished_by = |(marker, body): &(u8, &[u8])| match **body {
            [components, .., first, last, bits] if *marker == SCAN && bits & 15 == 0 => {
                usize::from(components) * (first..=last).len()
            }
            _ => 0,
        };
        let (_, components) = self.frame().ok_or(PhotoError::CutOff)?;
        if self.segments.iter().map(finished_by).sum::<usize>() < 64 * components.len() {
            return Err(PhotoError::CutOff);
        }
        let is_in_one_scan = self.segments.iter().filter(|(marker, _)| *marker == SCAN).count() == 1;
        let zeros = bytes.iter().rev().take_while(|&&byte| byte == 0).count();
        let written = &bytes[..bytes.len() - zeros.saturating_sub(MOST_LAST_ZEROS)];
        // A progressive scan may stop short at a marker. Ones are no code, so they stop one that wants more.
        let ones = [0xFF, 0].repeat(if is_in_one_scan { 0 } else { 8 });
        Ok([written, &ones, &JPEG_END].concat())
    }
}
