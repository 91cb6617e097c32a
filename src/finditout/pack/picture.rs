//! Scales an uploaded picture to the size of a card's.

use std::io::Cursor;

use image::error::{LimitError, LimitErrorKind};
use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, ImageResult, Limits, imageops,
};

use super::Flaw;

/// A card's picture is this wide and high.
const SIDE: u32 = 176;
const LONGEST_SIDE: u32 = 8192;
/// A decoder may need twice its picture's memory again, so these keep one picture under 250 MB.
const MAX_PIXELS: u64 = 25_000_000;
const MAX_BYTES: u64 = 4 * MAX_PIXELS;

/// How many pixels a picture's header gives, or 0 if it cannot be read.
pub fn pixels(file: &[u8]) -> u64 {
    decoder(file).map_or(0, |decoder| area(&decoder))
}

/// Whether it is in the format of an iPhone's photos, or its like, which cannot be decoded here.
pub fn is_heic(file: &[u8]) -> bool {
    infer::image::is_heif(file) || infer::image::is_avif(file) || file.get(4..11) == Some(b"ftyphei")
}

/// A PNG of the picture, upright, scaled to fit and centred.
pub fn thumbnail(file: &[u8]) -> Result<Vec<u8>, Flaw> {
    scaled(file).map_err(|error| match error {
        ImageError::Limits(_) => Flaw::HugePicture { side: LONGEST_SIDE, megapixels: MAX_PIXELS / 1_000_000 },
        _ => Flaw::NotPicture,
    })
}

fn area(decoder: &impl ImageDecoder) -> u64 {
    let (width, height) = decoder.dimensions();
    u64::from(width) * u64::from(height)
}

fn decoder(file: &[u8]) -> ImageResult<impl ImageDecoder> {
    let mut limits = Limits::default();
    limits.max_alloc = Some(MAX_BYTES);
    (limits.max_image_width, limits.max_image_height) = (Some(LONGEST_SIDE), Some(LONGEST_SIDE));
    let mut reader = ImageReader::new(Cursor::new(file)).with_guessed_format()?;
    reader.limits(limits);
    reader.into_decoder()
}

fn scaled(file: &[u8]) -> ImageResult<Vec<u8>> {
    let mut decoder = decoder(file)?;
    if area(&decoder) > MAX_PIXELS || decoder.total_bytes() > MAX_BYTES {
        return Err(ImageError::Limits(LimitError::from_kind(LimitErrorKind::DimensionError)));
    }
    let orientation = decoder.orientation()?;
    let whole = DynamicImage::from_decoder(decoder)?;
    let mut small = if whole.width().max(whole.height()) > SIDE {
        whole.thumbnail(SIDE, SIDE)
    } else {
        whole.resize(SIDE, SIDE, imageops::Triangle)
    };
    small.apply_orientation(orientation);
    let (mut square, mut png) = (image::RgbaImage::new(SIDE, SIDE), Cursor::new(Vec::new()));
    let [x, y] = [small.width(), small.height()].map(|length| i64::from((SIDE - length) / 2));
    imageops::replace(&mut square, &small.into_rgba8(), x, y);
    square.write_to(&mut png, ImageFormat::Png)?;
    Ok(png.into_inner())
}
