use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// An unsigned integer with a bit for each cell of a line, and one to spare.
pub(crate) trait Word:
    Copy
    + Eq
    + From<u32>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    const BITS: usize;
    const ZERO: Self;
    const ONE: Self;

    /// Two words for each block of the longest black-and-white clue that fits, kept on the stack.
    fn per_block() -> impl AsMut<[[Self; 2]]>;
    /// The same for each cell, which in colour can be a block of its own.
    fn per_cell() -> impl AsMut<[[Self; 2]]>;
    fn wrapping_add(self, other: Self) -> Self;
    fn reverse_bits(self) -> Self;
    fn count(self) -> usize;
    fn lowest(self) -> Option<usize>;

    fn reverse_both(pair: [Self; 2]) -> [Self; 2] {
        pair.map(Self::reverse_bits)
    }

    fn bit(index: usize) -> Self {
        Self::ONE << index
    }

    /// The bits under `index`.
    fn below(index: usize) -> Self {
        !(!Self::ZERO << index)
    }

    fn has(self, index: usize) -> bool {
        self & Self::bit(index) != Self::ZERO
    }

    /// The indices of the set bits, ascending.
    fn ones(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let index = self.lowest()?;
            self = self & self.wrapping_add(!Self::ZERO);
            Some(index)
        })
    }
}

/// Evaluates `$body` with `$word` naming the narrowest word for a line of `$length` cells.
macro_rules! with_word {
    ($length:expr, $word:ident => $body:expr) => {
        match $length {
            0..32 => {
                type $word = u32;
                $body
            }
            32..64 => {
                type $word = u64;
                $body
            }
            64..128 => {
                type $word = u128;
                $body
            }
            _ => {
                type $word = $crate::wide::Wide;
                $body
            }
        }
    };
}
pub(crate) use with_word;

macro_rules! native_word {
    ($word:ty $(, $own:item)?) => {
        impl Word for $word {
            const BITS: usize = <$word>::BITS as usize;
            const ZERO: Self = 0;
            const ONE: Self = 1;

            $($own)?

            fn per_block() -> impl AsMut<[[Self; 2]]> {
                [[0; 2]; <$word>::BITS as usize / 2]
            }

            fn per_cell() -> impl AsMut<[[Self; 2]]> {
                [[0; 2]; <$word>::BITS as usize]
            }

            fn wrapping_add(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            fn reverse_bits(self) -> Self {
                self.reverse_bits()
            }

            fn count(self) -> usize {
                self.count_ones() as usize
            }

            fn lowest(self) -> Option<usize> {
                (self != 0).then(|| self.trailing_zeros() as usize)
            }
        }
    };
}
native_word!(
    u32,
    /// Reversing is a third of the solver's work on x86, which has no instruction for it.
    fn reverse_both([low, high]: [Self; 2]) -> [Self; 2] {
        let both = (u64::from(high) << 32 | u64::from(low)).reverse_bits();
        [(both >> 32) as Self, both as Self]
    }
);
native_word!(u64);
native_word!(u128);
