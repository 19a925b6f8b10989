//! Typed indexes, which take the place of pointers.

use crate::store::Store;
use bytemuck::{CheckedBitPattern, Pod, PodInOption, Zeroable, ZeroableInOption};
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::num::NonZeroU16;

/// One record of the table of `T`.
#[repr(transparent)]
pub struct Id<T>(NonZeroU16, PhantomData<fn() -> T>);

/// A run of records in the table of `T`.
#[repr(C)]
pub struct List<T> {
    start: u16,
    len: u16,
    of: PhantomData<fn() -> T>,
}

/// A string. Equal strings have equal ids.
pub type Text = Id<String>;

/// The name under which an instruction holds one of its values, such as `rs1`.
pub type Slot = Text;

impl<T> Id<T> {
    pub fn at(index: usize) -> Option<Self> {
        Some(Self(NonZeroU16::new(u16::try_from(index + 1).ok()?)?, PhantomData))
    }

    pub fn index(self) -> usize {
        usize::from(self.0.get() - 1)
    }

    fn bits(self) -> u16 {
        self.0.get()
    }
}

impl<T> List<T> {
    pub const EMPTY: Self = Self { start: 0, len: 0, of: PhantomData };

    pub(crate) fn at(start: usize, len: usize) -> Option<Self> {
        Some(Self { start: start.try_into().ok()?, len: len.try_into().ok()?, of: PhantomData })
    }

    pub(crate) fn range(self) -> std::ops::Range<usize> {
        usize::from(self.start)..usize::from(self.start) + usize::from(self.len)
    }

    pub fn is_empty(self) -> bool {
        self.len == 0
    }

    fn bits(self) -> u32 {
        u32::from(self.len) << 16 | u32::from(self.start)
    }
}

/// What `derive` would write, without its demand that `T` have each trait too.
macro_rules! plain_value {
    ($($name:ident)*) => {$(
        impl<T> Copy for $name<T> {}
        impl<T> Clone for $name<T> {
            fn clone(&self) -> Self {
                *self
            }
        }
        impl<T> Eq for $name<T> {}
        impl<T> PartialEq for $name<T> {
            fn eq(&self, other: &Self) -> bool {
                self.bits() == other.bits()
            }
        }
        impl<T> Hash for $name<T> {
            fn hash<H: Hasher>(&self, state: &mut H) {
                self.bits().hash(state);
            }
        }
        impl<T> std::fmt::Debug for $name<T> {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                write!(formatter, "#{}", self.bits())
            }
        }
        impl<T> Store for $name<T> {
            fn store_fields(&self, out: &mut Vec<u8>) {
                out.extend(self.bits().to_le_bytes());
            }
        }
    )*};
}
plain_value!(Id List);

impl<T> Store for Option<Id<T>> {
    fn store_fields(&self, out: &mut Vec<u8>) {
        self.map_or(0, Id::bits).store_fields(out);
    }
}

// SAFETY: an `Id` is a transparent `NonZeroU16`, so any other value than 0 is valid, and 0 is `None`.
unsafe impl<T: 'static> CheckedBitPattern for Id<T> {
    type Bits = u16;
    fn is_valid_bit_pattern(bits: &u16) -> bool {
        *bits != 0
    }
}
unsafe impl<T> ZeroableInOption for Id<T> {}
unsafe impl<T: 'static> PodInOption for Id<T> {}

// SAFETY: a `List` is two `u16` with no padding.
unsafe impl<T> Zeroable for List<T> {}
unsafe impl<T: 'static> Pod for List<T> {}
