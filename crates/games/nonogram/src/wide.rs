use std::{
    array,
    ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr},
};

use crate::{MAX_SIDE, word::Word};

const LIMBS: usize = (MAX_SIDE + 1).div_ceil(64);

/// The word for the longest lines. The least significant limb comes first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Wide([u64; LIMBS]);

impl Wide {
    /// Limbs past either end are 0, so an index may wrap below zero.
    fn limb(&self, index: usize) -> u128 {
        self.0.get(index).map_or(0, |&limb| limb.into())
    }

    /// The limb at `index` and the next, as one number.
    fn pair(&self, index: usize) -> u128 {
        self.limb(index.wrapping_add(1)) << 64 | self.limb(index)
    }
}

impl From<u32> for Wide {
    fn from(low: u32) -> Self {
        Self(array::from_fn(|index| if index == 0 { low.into() } else { 0 }))
    }
}

impl Word for Wide {
    const BITS: usize = LIMBS * 64;
    const ZERO: Self = Self([0; LIMBS]);
    const ONE: Self = {
        let mut one = Self::ZERO;
        one.0[0] = 1;
        one
    };

    fn per_block() -> impl AsMut<[[Self; 2]]> {
        [[Self::ZERO; 2]; MAX_SIDE.div_ceil(2)]
    }

    fn per_cell() -> impl AsMut<[[Self; 2]]> {
        [[Self::ZERO; 2]; MAX_SIDE]
    }

    fn wrapping_add(self, other: Self) -> Self {
        let mut sum = 0;
        Self(array::from_fn(|index| {
            sum = (sum >> 64) + self.limb(index) + other.limb(index);
            sum as u64
        }))
    }

    fn reverse_bits(self) -> Self {
        Self(array::from_fn(|index| self.0[LIMBS - 1 - index].reverse_bits()))
    }

    fn count(self) -> usize {
        self.0.into_iter().map(Word::count).sum()
    }

    fn lowest(self) -> Option<usize> {
        self.0.into_iter().enumerate().find_map(|(index, limb)| Some(index * 64 + limb.lowest()?))
    }
}

macro_rules! limb_by_limb {
    ($operator:ident, $method:ident) => {
        impl $operator for Wide {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(array::from_fn(|index| self.0[index].$method(other.0[index])))
            }
        }
    };
}
limb_by_limb!(BitAnd, bitand);
limb_by_limb!(BitOr, bitor);
limb_by_limb!(BitXor, bitxor);

impl Not for Wide {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(Not::not))
    }
}

#[expect(clippy::suspicious_arithmetic_impl, reason = "it counts limbs")]
impl Shl<usize> for Wide {
    type Output = Self;

    #[inline]
    fn shl(mut self, by: usize) -> Self {
        // Nearly every shift is by less than a limb, and with fixed indices the limbs stay in registers.
        for _ in 0..by / 64 {
            self = Self(array::from_fn(|index| self.limb(index.wrapping_sub(1)) as u64));
        }
        Self(array::from_fn(|index| (self.pair(index.wrapping_sub(1)) << (by % 64) >> 64) as u64))
    }
}

#[expect(clippy::suspicious_arithmetic_impl, reason = "it counts limbs")]
impl Shr<usize> for Wide {
    type Output = Self;

    #[inline]
    fn shr(mut self, by: usize) -> Self {
        for _ in 0..by / 64 {
            self = Self(array::from_fn(|index| self.limb(index + 1) as u64));
        }
        Self(array::from_fn(|index| (self.pair(index) >> (by % 64)) as u64))
    }
}
