//! Joins sprites that are already compressed into a PNG, so that a move redraws only the changed cards.

use zlib_rs::adler32::{adler32, adler32_combine};

use super::canvas::{Canvas, Colour};
use super::deflate::Bits;

const ZLIB_HEADER: [u8; 2] = [0x78, 0x01];
const PAETH: u8 = 4;

/// A compressed picture. Its border has the background colour, so its bytes do not depend on its neighbours.
pub struct Sprite {
    words: Box<[u32]>,
    rows: Vec<Row>,
}

struct Row {
    start: u32,
    bits: u16,
    pixels: u16,
    checksum: u32,
}

/// A sprite, and the small one that fills its top left corner.
pub type Cell<'a> = (&'a Sprite, &'a Sprite);

impl Sprite {
    /// Compresses a canvas without its top left corner. Each channel may change by up to `smoothing`.
    pub fn new(canvas: &Canvas, (corner_width, corner_height): (usize, usize), smoothing: u8) -> Self {
        let (mut words, mut rows) = (Vec::new(), Vec::with_capacity(canvas.height));
        for (y, row) in canvas.residuals(smoothing).chunks(canvas.width).enumerate() {
            let (row, mut bits) = (&row[if y < corner_height { corner_width } else { 0 }..], Bits::default());
            bits.compress(row.as_flattened());
            let (start, checksum) = (words.len() as u32, adler32(1, row.as_flattened()));
            rows.push(Row { start, bits: bits.len() as u16, pixels: row.len() as u16, checksum });
            words.extend(bits.words());
        }
        Self { words: words.into(), rows }
    }

    pub fn file_size(&self) -> usize {
        self.rows.iter().map(|row| usize::from(row.bits)).sum::<usize>() / 8
    }

    pub fn memory_size(&self) -> usize {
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

    fn copy(&mut self, sprite: &Sprite, y: usize) {
        if let Some(row) = sprite.rows.get(y) {
            self.bits.append(&sprite.words[row.start as usize..], row.bits.into());
            self.checksum = adler32_combine(self.checksum, row.checksum, 3 * u64::from(row.pixels));
        }
    }
}

/// Lays cells of one size in rows, within a margin of at least a pixel.
pub fn png(
    cells: &[Cell],
    (cell_width, cell_height): (usize, usize),
    columns: usize,
    margin: usize,
    background: Colour,
) -> Vec<u8> {
    let (width, height) =
        (2 * margin + columns * cell_width, 2 * margin + cells.len().div_ceil(columns) * cell_height);
    let capacity = cells.iter().map(|(sprite, corner)| sprite.memory_size() + corner.memory_size()).sum();
    let mut stream = Stream { bits: Bits::open(capacity), checksum: 1 };
    let zeros = vec![0; 3 * width];
    let blank = |pixels: usize| &zeros[..3 * pixels];

    stream.write(&[&[PAETH], background.as_slice(), blank(width - 1)].concat());
    for y in 1..height {
        let row_cells = y
            .checked_sub(margin)
            .and_then(|y| cells.chunks(columns).nth(y / cell_height))
            .unwrap_or_default();
        stream.write(&[PAETH]);
        stream.write(blank(margin));
        for (sprite, corner) in row_cells {
            stream.copy(corner, (y - margin) % cell_height);
            stream.copy(sprite, (y - margin) % cell_height);
        }
        stream.write(blank(width - margin - row_cells.len() * cell_width));
    }
    let data = [ZLIB_HEADER.as_slice(), &stream.bits.close(), &stream.checksum.to_be_bytes()].concat();
    png_file(&data, width, height).expect("memory is writable")
}

fn png_file(data: &[u8], width: usize, height: usize) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::with_capacity(data.len() + 100);
    let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_chunk(png::chunk::IDAT, data)?;
    writer.finish().map(|()| file)
}
