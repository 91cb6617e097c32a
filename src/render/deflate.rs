//! Deflate (RFC 1951) in one fixed code, so that pieces which were compressed separately can be joined.
//!
//! A library's output cannot be joined like this: it is not byte-aligned, and refers to earlier data.

use std::iter::repeat_n;
use std::sync::LazyLock;

const END: usize = 256;
const FIRST_RUN: usize = 257;
const SYMBOLS: usize = 286;
/// A shorter run of zeros takes fewer bits as literals.
const SHORTEST_RUN: [u8; 8] = [0; 8];
/// One short of deflate's longest, which has a symbol of its own.
const LONGEST_RUN: usize = 257;

/// Each symbol's bits, and how many they are.
static CODES: LazyLock<[(u32, u32); SYMBOLS]> = LazyLock::new(|| {
    let (mut codes, mut next) = ([(0, 0); SYMBOLS], 0u32);
    for bits in 1..16 {
        next <<= 1;
        for symbol in (0..SYMBOLS).filter(|&symbol| length(symbol) == bits) {
            codes[symbol] = (next.reverse_bits() >> (32 - bits), bits);
            next += 1;
        }
    }
    codes
});

/// A symbol's code length, tuned for cards, whose bytes are mostly small. The code must stay complete.
fn length(symbol: usize) -> u32 {
    match symbol {
        END => 11,
        FIRST_RUN..261 | 280.. => 9,
        261.. => 8,
        _ => match (symbol as i8).unsigned_abs() {
            0 => 2,
            1 => 4,
            2 => 5,
            3..=4 => 6,
            5..=12 => 7,
            13..=24 => 8,
            25..=48 => 9,
            49..=64 => 10,
            _ => 11,
        },
    }
}

#[derive(Default)]
pub struct Bits {
    words: Vec<u32>,
    pending: u64,
    count: u32,
}

impl Bits {
    /// Opens a stream of one block, whose header defines the code.
    pub fn open(capacity: usize) -> Self {
        let mut bits = Self { words: Vec::with_capacity(capacity / 4), ..Self::default() };
        // The last block, with its own code, of all symbols and two distances. Lengths take four bits each.
        for (value, count) in [(1, 1), (2, 2), (29, 5), (1, 5), (15, 4)] {
            bits.push(value, count);
        }
        repeat_n(0, 3).chain(repeat_n(4, 16)).for_each(|length| bits.push(length, 3));
        (0..SYMBOLS).map(length).chain([1, 1]).for_each(|length| bits.push(length.reverse_bits() >> 28, 4));
        bits
    }

    pub fn close(mut self) -> Vec<u8> {
        self.symbol(END);
        let length = self.len().div_ceil(8);
        let mut bytes = self.words().into_iter().map(u32::to_le_bytes).collect::<Vec<_>>().into_flattened();
        bytes.truncate(length);
        bytes
    }

    pub fn compress(&mut self, mut bytes: &[u8]) {
        let codes = &*CODES;
        while let [byte, rest @ ..] = bytes {
            let (bits, count) = codes[usize::from(*byte)];
            self.push(bits, count);
            let run =
                if bytes.first_chunk() == Some(&SHORTEST_RUN) { zeros(rest).min(LONGEST_RUN) } else { 0 };
            if run > 0 {
                self.repeat(run as u32);
            }
            bytes = &rest[run..];
        }
    }

    /// Adds the first `length` bits of a piece.
    pub fn append(&mut self, piece: &[u32], length: usize) {
        // Whole words leave the count as it is, so this loop has no branch.
        let (mut pending, count) = (self.pending, self.count);
        self.words.extend(piece[..length / 32].iter().map(|&word| {
            let both = pending | u64::from(word) << count;
            pending = both >> 32;
            both as u32
        }));
        self.pending = pending;
        if let rest @ 1.. = length as u32 % 32 {
            self.push(piece[length / 32], rest);
        }
    }

    pub fn len(&self) -> usize {
        32 * self.words.len() + self.count as usize
    }

    /// The piece, with zeros to fill its last word.
    pub fn words(mut self) -> Vec<u32> {
        self.push(0, 31);
        self.words
    }

    /// Repeats the last byte.
    fn repeat(&mut self, times: u32) {
        let beyond = times - 3;
        let extra = beyond.ilog2() - 2;
        self.symbol(FIRST_RUN + (4 * extra + (beyond >> extra)) as usize);
        // The distance of one is a zero bit.
        self.push(beyond & ((1 << extra) - 1), extra + 1);
    }

    fn symbol(&mut self, symbol: usize) {
        let (bits, count) = CODES[symbol];
        self.push(bits, count);
    }

    fn push(&mut self, bits: u32, count: u32) {
        self.pending |= u64::from(bits) << self.count;
        self.count += count;
        if self.count >= 32 {
            self.words.push(self.pending as u32);
            (self.pending, self.count) = (self.pending >> 32, self.count - 32);
        }
    }
}

/// How many zeros some bytes start with.
fn zeros(bytes: &[u8]) -> usize {
    let most =
        SHORTEST_RUN.len() * bytes.as_chunks().0.iter().take_while(|&&chunk| chunk == SHORTEST_RUN).count();
    most + bytes[most..].iter().take_while(|&&byte| byte == 0).count()
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn the_code_is_complete() {
        assert_eq!((0..SYMBOLS).map(|symbol| 1 << (15 - length(symbol))).sum::<u32>(), 1 << 15);
    }

    proptest! {
        #![proptest_config(crate::property_tests::seeded(256))]
        #[test]
        fn joined_pieces_inflate_to_their_bytes(pieces in vec(vec((any::<u8>(), 0..3usize, 0..600usize), 0..9), 0..9)) {
            let (mut stream, mut whole, mut inflated) = (Bits::open(0), Vec::new(), Vec::new());
            for piece in pieces {
                let expand = |(byte, times, zeros)| repeat_n(byte, times).chain(repeat_n(0, zeros));
                let (bytes, mut bits): (Vec<_>, _) = (piece.into_iter().flat_map(expand).collect(), Bits::default());
                bits.compress(&bytes);
                let length = bits.len();
                stream.append(&bits.words(), length);
                whole.extend(bytes);
            }
            flate2::read::DeflateDecoder::new(stream.close().as_slice()).read_to_end(&mut inflated).unwrap();
            prop_assert_eq!(inflated, whole);
        }
    }
}
