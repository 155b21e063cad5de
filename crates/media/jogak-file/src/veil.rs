//! An XOR with a fixed stream, which both puts the veil on and takes it off.

#[derive(Clone, Copy, Default)]
pub(crate) struct Veil {
    state: u32,
}

/// One or more steps of the stream, as a factor and a term.
#[derive(Clone, Copy)]
struct Stride(u32, u32);

const STEP: Stride = Stride(1_664_525, 1_013_904_223);
/// States that advance side by side, so that no multiplication waits for the one before.
const LANES: usize = 16;

/// What is left of a body in memory. Parts are unveiled one by one, so that it is never held twice.
pub(crate) struct Body<'a> {
    veiled: &'a [u8],
    veil: Veil,
}

impl Veil {
    pub fn flip(&mut self, bytes: &mut [u8]) {
        let (mut next, stride) = (*self, STEP.times(LANES));
        let mut lanes = [(); LANES].map(|()| next.advance(STEP));
        self.advance(STEP.times(bytes.len()));
        for chunk in bytes.chunks_mut(LANES) {
            for (byte, state) in chunk.iter_mut().zip(&mut lanes) {
                *byte ^= mask(*state);
                *state = stride.after(*state);
            }
        }
    }

    fn advance(&mut self, stride: Stride) -> u32 {
        self.state = stride.after(self.state);
        self.state
    }
}

impl Stride {
    fn after(self, state: u32) -> u32 {
        state.wrapping_mul(self.0).wrapping_add(self.1)
    }

    fn then(self, next: Self) -> Self {
        Self(self.0.wrapping_mul(next.0), next.after(self.1))
    }

    fn times(self, count: usize) -> Self {
        match count {
            0 => Self(1, 0),
            _ if count.is_multiple_of(2) => self.then(self).times(count / 2),
            _ => self.then(self.times(count - 1)),
        }
    }
}

impl<'a> Body<'a> {
    pub fn new(veiled: &'a [u8]) -> Self {
        Self { veiled, veil: Veil::default() }
    }

    /// The next `length` bytes, if there are that many.
    pub fn split_off(&mut self, length: usize) -> Option<Self> {
        let part = Self { veiled: self.veiled.split_off(..length)?, veil: self.veil };
        self.veil.advance(STEP.times(length));
        Some(part)
    }

    pub fn unveil(mut self) -> Vec<u8> {
        let mut bytes = self.veiled.to_vec();
        self.veil.flip(&mut bytes);
        bytes
    }

    /// The bytes before the next zero, which is passed over, but no more than `most`.
    pub fn unveil_to_zero(&mut self, most: usize) -> Vec<u8> {
        let mut bytes = Self { veiled: &self.veiled[..most.min(self.veiled.len())], veil: self.veil }.unveil();
        let zero = memchr::memchr(0, &bytes);
        self.split_off(zero.map_or(bytes.len(), |at| at + 1));
        bytes.truncate(zero.unwrap_or(bytes.len()));
        bytes
    }
}

fn mask(state: u32) -> u8 {
    (state >> 24) as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stream_is_the_documented_one_however_it_is_cut() {
        let mut state = 0_u32;
        let stream = [(); 100].map(|()| {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            (state >> 24) as u8
        });
        for cut in 0..=stream.len() {
            let (mut veil, mut bytes) = (Veil::default(), [0; 100]);
            veil.flip(&mut bytes[..cut]);
            veil.flip(&mut bytes[cut..]);
            assert_eq!(bytes, stream, "cut at {cut}");

            let mut body = Body::new(&stream);
            assert_eq!([body.split_off(cut).unwrap().unveil(), body.unveil()].concat(), [0; 100], "cut at {cut}");
        }
    }
}
