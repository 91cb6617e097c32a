//! A PNG laid from tiles that are compressed already, so that a move costs only the cards that it changed.

use zlib_rs::adler32::{adler32, adler32_combine};

use super::canvas::{Canvas, Colour};
use super::deflate::Bits;

const ZLIB: [u8; 2] = [0x78, 0x01];
const PAETH: u8 = 4;

/// A picture with a rim of the background, which makes its bytes the same beside any other.
pub struct Tile {
    words: Box<[u32]>,
    rows: Vec<Row>,
}

struct Row {
    start: u32,
    bits: u16,
    pixels: u16,
    checksum: u32,
}

/// A tile, and the small one that fills the notch at its top left.
pub type Cell<'a> = (&'a Tile, &'a Tile);

impl Tile {
    /// Leaves out a notch of background, so wide and high. Each channel may move by up to `smoothing`.
    pub fn new(canvas: &Canvas, (wide, high): (usize, usize), smoothing: u8) -> Self {
        let (mut words, mut rows) = (Vec::new(), Vec::with_capacity(canvas.height));
        for (y, row) in canvas.residuals(smoothing).chunks(canvas.width).enumerate() {
            let (row, mut bits) = (&row[if y < high { wide } else { 0 }..], Bits::default());
            bits.compress(row.as_flattened());
            let (start, checksum) = (words.len() as u32, adler32(1, row.as_flattened()));
            rows.push(Row { start, bits: bits.len() as u16, pixels: row.len() as u16, checksum });
            words.extend(bits.words());
        }
        Self { words: words.into(), rows }
    }

    /// Its bytes in a file.
    pub fn size(&self) -> usize {
        self.rows.iter().map(|row| usize::from(row.bits)).sum::<usize>() / 8
    }

    /// Its bytes in memory.
    pub fn weight(&self) -> usize {
        size_of_val(&*self.words) + size_of_val(&*self.rows)
    }
}

struct Stream {
    bits: Bits,
    checksum: u32,
}

impl Stream {
    fn write(&mut self, bytes: &[u8]) {
        self.bits.compress(bytes);
        self.checksum = adler32(self.checksum, bytes);
    }

    fn copy(&mut self, tile: &Tile, y: usize) {
        if let Some(row) = tile.rows.get(y) {
            self.bits.append(&tile.words[row.start as usize..], row.bits.into());
            self.checksum = adler32_combine(self.checksum, row.checksum, 3 * u64::from(row.pixels));
        }
    }
}

/// Lays cells of one size in rows, within a margin of at least a pixel.
pub fn png(
    cells: &[Cell],
    (across, down): (usize, usize),
    columns: usize,
    margin: usize,
    background: Colour,
) -> Vec<u8> {
    let (width, height) = (2 * margin + columns * across, 2 * margin + cells.len().div_ceil(columns) * down);
    let room = cells.iter().map(|(tile, inlay)| tile.weight() + inlay.weight()).sum();
    let mut stream = Stream { bits: Bits::open(room), checksum: 1 };
    let zeros = vec![0; 3 * width];
    let blank = |pixels: usize| &zeros[..3 * pixels];

    stream.write(&[&[PAETH], background.as_slice(), blank(width - 1)].concat());
    for y in 1..height {
        let band =
            y.checked_sub(margin).and_then(|y| cells.chunks(columns).nth(y / down)).unwrap_or_default();
        stream.write(&[PAETH]);
        stream.write(blank(margin));
        for (tile, inlay) in band {
            stream.copy(inlay, (y - margin) % down);
            stream.copy(tile, (y - margin) % down);
        }
        stream.write(blank(width - margin - band.len() * across));
    }
    let data = [ZLIB.as_slice(), &stream.bits.close(), &stream.checksum.to_be_bytes()].concat();
    wrap(&data, width, height).expect("memory is writable")
}

fn wrap(data: &[u8], width: usize, height: usize) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::with_capacity(data.len() + 100);
    let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_chunk(png::chunk::IDAT, data)?;
    writer.finish().map(|()| file)
}
