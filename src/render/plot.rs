//! The survey as a chart: the MagicWord paper's Figure 2.

use super::canvas::{AMBER, Canvas, Colour, MIST, NIGHT, SLATE, TEAL, WHITE};
use crate::magicword::generator::survey::Measures;

const LEFT: f32 = 100.0;
const SPAN: f32 = 720.0;
const HEIGHT: f32 = 300.0;
/// Where the search method's points stand, beside the thresholds.
const SEARCH: f32 = LEFT + SPAN + 90.0;

type Series = (&'static str, Colour, fn(&Measures) -> f32);

pub fn survey(title: &str, bigrams: &[Measures], search: &Measures) -> Vec<u8> {
    let mut canvas = Canvas::new(1000, 930, NIGHT);
    canvas.text(title, (500.0, 36.0), 26.0, 940.0, WHITE);
    let productivity: [Series; 2] =
        [("forms in a grid", TEAL, |m| m.forms), ("combo forms", AMBER, |m| m.combo_forms)];
    panel(&mut canvas, 120.0, &productivity, bigrams, search);
    panel(
        &mut canvas,
        540.0,
        &[("distinct roots over all grids", WHITE, |m| m.roots as f32)],
        bigrams,
        search,
    );
    canvas.text("bigram threshold (per cent)", (LEFT + SPAN / 2.0, 900.0), 20.0, SPAN, MIST);
    canvas.png()
}

fn panel(canvas: &mut Canvas, top: f32, series: &[Series], bigrams: &[Measures], search: &Measures) {
    let values = series.iter().flat_map(|(_, _, value)| bigrams.iter().chain([search]).map(value));
    let step = round_step(values.fold(1.0, f32::max) / 5.0);
    let (x, y) = (
        |threshold: f32| LEFT + SPAN * threshold / 100.0,
        |value: f32| top + HEIGHT * (1.0 - value / (5.0 * step)),
    );
    for value in (0..=5u8).map(|tick| f32::from(tick) * step) {
        canvas.line(&[(LEFT, y(value)), (SEARCH + 50.0, y(value))], 1.5, SLATE);
        canvas.text(&value.to_string(), (LEFT - 45.0, y(value)), 18.0, 80.0, MIST);
    }
    for threshold in (0..=10u8).map(|tick| f32::from(tick) * 10.0) {
        canvas.text(&threshold.to_string(), (x(threshold), top + HEIGHT + 22.0), 18.0, 60.0, MIST);
    }
    canvas.text("search", (SEARCH, top + HEIGHT + 22.0), 18.0, 100.0, MIST);
    for (place, &(name, colour, value)) in series.iter().enumerate() {
        // The second series has stars, so that colour is not all that tells them apart.
        let mark = |canvas: &mut Canvas, at, size| {
            if place == 0 { canvas.circle(at, size, colour) } else { canvas.star(at, size * 1.6, colour) }
        };
        let points: Vec<_> =
            bigrams.iter().map(|measures| (x(measures.threshold), y(value(measures)))).collect();
        canvas.line(&points, 3.0, colour);
        for point in points {
            mark(canvas, point, 5.0);
        }
        mark(canvas, (SEARCH, y(value(search))), 9.0);
        let left = LEFT + 280.0 * place as f32;
        mark(canvas, (left, top - 30.0), 6.0);
        canvas.text(
            name,
            (left + 18.0 + super::fonts::width(name, 20.0) / 2.0, top - 30.0),
            20.0,
            400.0,
            colour,
        );
    }
}

/// The least round number that is at least `rough`.
fn round_step(rough: f32) -> f32 {
    let power = 10f32.powf(rough.max(1.0).log10().floor());
    [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0]
        .into_iter()
        .map(|factor| factor * power)
        .find(|&step| step >= rough)
        .unwrap_or(10.0 * power)
}
