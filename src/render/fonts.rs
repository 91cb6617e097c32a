//! Shaped text in any script: from the bundled fonts, and else from the system's.

use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use cosmic_text::fontdb::Source;
use cosmic_text::{Attrs, Buffer, Color, Family, FontSystem, Metrics, Shaping, SwashCache, Weight};

use super::canvas::{Canvas, Colour, Point};

const FONTS: [&[u8]; 4] = [
    include_bytes!("../../fonts/NotoSans-Bold.ttf"),
    include_bytes!("../../fonts/NotoSansArabic-Bold.ttf"),
    include_bytes!("../../fonts/NotoSansHebrew-Bold.ttf"),
    include_bytes!("../../fonts/NotoSansDevanagari-Bold.ttf"),
];
/// The glyph cache is cleared at this size, since uploaded lexicons can bring any number of letters.
const MAX_CACHED_GLYPHS: usize = 4000;

struct Fonts {
    fonts: FontSystem,
    glyphs: SwashCache,
}

fn fonts() -> MutexGuard<'static, Fonts> {
    static LOADED: LazyLock<Mutex<Fonts>> = LazyLock::new(|| {
        let fonts = FontSystem::new_with_fonts(FONTS.map(|font| Source::Binary(Arc::new(font))));
        Mutex::new(Fonts { fonts, glyphs: SwashCache::new() })
    });
    LOADED.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Fonts {
    fn shape(&mut self, text: &str, size: f32) -> Buffer {
        let mut buffer = Buffer::new_empty(Metrics::new(size, size * 1.4));
        buffer.set_text(
            text,
            &Attrs::new().family(Family::Name("Noto Sans")).weight(Weight::BOLD),
            Shaping::Advanced,
            None,
        );
        buffer.shape_until_scroll(&mut self.fonts, false);
        buffer
    }
}

/// Where a line starts, how wide it is, and how far down its baseline lies.
fn extent(buffer: &Buffer) -> (f32, f32, f32) {
    let run = buffer.layout_runs().next();
    run.map_or((0.0, 0.0, 0.0), |run| {
        (run.glyphs.iter().map(|glyph| glyph.x).fold(f32::MAX, f32::min), run.line_w, run.line_y)
    })
}

pub fn width(text: &str, size: f32) -> f32 {
    extent(&fonts().shape(text, size)).1
}

/// Whether the fonts have every glyph of a letter.
pub fn can_draw(letter: &str) -> bool {
    fonts().shape(letter, 20.0).layout_runs().all(|run| run.glyphs.iter().all(|glyph| glyph.glyph_id != 0))
}

/// A name's letters, less those that would come out as boxes.
pub fn drawable(name: &str) -> Vec<&str> {
    crate::text::folding::letters(name).filter(|letter| can_draw(letter)).collect()
}

pub fn is_right_to_left(text: &str) -> bool {
    fonts().shape(text, 20.0).layout_runs().any(|run| run.rtl)
}

impl Canvas {
    /// Draws one line centred on a point, shrunk if it would be wider than `max_width`.
    pub fn text(&mut self, text: &str, (x, y): Point, mut size: f32, max_width: f32, colour: Colour) {
        let mut loaded = fonts();
        let mut buffer = loaded.shape(text, size);
        if extent(&buffer).1 > max_width {
            size = (size * max_width / extent(&buffer).1).floor().max(4.0);
            buffer = loaded.shape(text, size);
        }
        let (start, width, baseline) = extent(&buffer);
        // Capitals are about 0.72 of the size tall, and it is they that should look centred.
        let (left, top) =
            ((x - start - width / 2.0).round() as i32, (y + size * 0.36 - baseline).round() as i32);
        let Fonts { fonts, glyphs } = &mut *loaded;
        if glyphs.image_cache.len() > MAX_CACHED_GLYPHS {
            glyphs.image_cache.clear();
        }
        let [red, green, blue] = colour;
        buffer.draw(fonts, glyphs, Color::rgb(red, green, blue), |x, y, _, _, ink| {
            self.blend(left + x, top + y, [ink.r(), ink.g(), ink.b()], ink.a());
        });
    }
}
