//! The one encoder: fields to bits, through the instruction's layouts.

use crate::Isa;
use crate::instruction::Instruction;
use arrayvec::ArrayVec;
use asmlens_tables::{Features, Piece};

/// Room for the longest encoding that a description allows, and every prefix that a framer may add.
pub type Code = ArrayVec<u8, 32>;

/// Where a piece went.
#[derive(Clone, Copy)]
pub struct Placed {
    pub piece: &'static Piece,
    /// The part's index, offset and size.
    pub part: usize,
    pub offset: usize,
    pub size: usize,
    /// The piece's lowest bit within the part.
    pub low: usize,
}

/// Hears of each piece as it is put. The plain one is `()`, which costs nothing.
pub trait Trace {
    fn put(&mut self, _placed: Placed) {}
}

impl Trace for () {}

impl Trace for Vec<Placed> {
    fn put(&mut self, placed: Placed) {
        self.push(placed);
    }
}

#[inline]
pub fn encode(isa: &Isa, instruction: &Instruction, trace: &mut impl Trace) -> Code {
    let mut code = Code::new();
    let order = ByteOrder::of(isa, instruction.features);
    for (part, &layout) in instruction.parts.iter().enumerate() {
        let size = usize::from(isa[layout].size);
        let (mut word, mut low) = (0, 8 * size);
        for piece in isa.diagram(layout, instruction.features).unwrap_or_default() {
            low -= usize::from(piece.width);
            word |= piece.bits_of(piece.slot().and_then(|slot| instruction.value(isa, slot)).unwrap_or(0)) << low;
            trace.put(Placed { piece, part, offset: code.len(), size, low });
        }
        code.extend((0..size).map(|place| (word >> (8 * order.significance(place, size))) as u8));
    }
    code
}

/// How a part's bytes lie in memory.
#[derive(Clone, Copy)]
pub struct ByteOrder {
    is_big_endian: bool,
    word_size: Option<usize>,
}

impl ByteOrder {
    #[inline]
    pub fn of(isa: &Isa, features: Features) -> Self {
        Self { is_big_endian: isa.family().is_big_endian, word_size: isa.word_size(features) }
    }

    /// The size of the words that a part of this size is stored as.
    #[inline]
    pub fn word_size(self, size: usize) -> usize {
        self.word_size.filter(|&word| size.is_multiple_of(word)).unwrap_or(size)
    }

    /// Which byte of the part's value stands at `place` in memory. The map is its own inverse.
    #[inline]
    pub fn significance(self, place: usize, size: usize) -> usize {
        match self.word_size {
            _ if self.is_big_endian => size - 1 - place,
            None => place,
            Some(_) => (size - 1 - place) ^ (self.word_size(size) - 1),
        }
    }

    pub fn read(self, bytes: &[u8]) -> u64 {
        let placed = bytes
            .iter()
            .enumerate()
            .map(|(place, &byte)| u64::from(byte) << (8 * self.significance(place, bytes.len())));
        placed.fold(0, |word, byte| word | byte)
    }

    /// The place in the instruction of each bit of a piece, high first: 8 times the byte's index, plus the bit's.
    pub fn positions(self, placed: Placed) -> impl Iterator<Item = usize> {
        let bits = (placed.low..placed.low + usize::from(placed.piece.width)).rev();
        bits.map(move |bit| 8 * (placed.offset + self.significance(bit / 8, placed.size)) + bit % 8)
    }
}
