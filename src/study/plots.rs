//! The report's tables, each with its plot in a last column.

use html_escape::encode_text;

use super::statistics::{five_numbers, mean, rounded, variance};

/// A row's name, its other cells, and the shapes of its plot.
pub struct Row(pub String, pub Vec<String>, pub String);

/// All of its plots share one axis, from 0 to `most`. With none, the table has no plots.
pub fn table(caption: &str, header: &[&str], rows: Vec<Row>, most: Option<f64>) -> String {
    let cells = |tag: &str, cells: &[&str]| -> String {
        cells.iter().map(|cell| format!("<{tag}>{}</{tag}>", encode_text(cell))).collect::<Vec<_>>().concat()
    };
    let axis = most.map(|most| format!("<th class=axis><span>0</span><span>{most}</span></th>"));
    let row = |Row(name, values, shapes)| {
        let view = |most: f64| format!("viewBox='0 0 {most} 10' preserveAspectRatio=none aria-hidden=true");
        let plot = most.map(|most| format!("<td class=plot><svg {}>{shapes}</svg></td>", view(most)));
        let values: Vec<_> = values.iter().map(String::as_str).collect();
        format!("<tr>{}{}{}</tr>\n", cells("th", &[&name]), cells("td", &values), plot.unwrap_or_default())
    };
    format!(
        "<div class=table><table><caption>{}</caption>\n<tr>{}{}</tr>\n{}</table></div>\n",
        encode_text(caption),
        cells("th", header),
        axis.unwrap_or_default(),
        rows.into_iter().map(row).collect::<String>(),
    )
}

/// Parts end to end, each in the colour of its place.
pub fn bar(parts: &[f64]) -> String {
    let rectangle = |start: &mut f64, (place, &part): (usize, &f64)| {
        let x = std::mem::replace(start, *start + part);
        Some(format!("<rect class='part{place}' x='{x}' y='1' width='{part}' height='8'/>"))
    };
    parts.iter().enumerate().scan(0.0, rectangle).collect()
}

/// A box plot for each group, beside its figures. The whiskers reach the least and the most.
pub fn box_plots(caption: &str, unit: &str, groups: Vec<(String, Vec<f64>)>) -> String {
    let most = groups.iter().flat_map(|(_, values)| values).copied().fold(1.0, f64::max).ceil();
    let row = |(name, values): (String, Vec<f64>)| {
        let five = five_numbers(&values);
        let shapes = five.map(|[least, low, median, high, most]| {
            format!("<path d='M{least} 3v4M{least} 5H{low}M{high} 5H{most}M{most} 3v4'/><path class=box d='M{low} 1H{high}V9H{low}zM{median} 1v8'/>")
        });
        let figures = [mean(&values), variance(&values).map(f64::sqrt), five.map(|five| five[2])].map(number);
        Row(name, [values.len().to_string()].into_iter().chain(figures).collect(), shapes.unwrap_or_default())
    };
    table(
        caption,
        &["Condition", unit, "Mean", "SD", "Median"],
        groups.into_iter().map(row).collect(),
        Some(most),
    )
}

pub fn number(value: Option<f64>) -> String {
    value.map_or_else(|| "–".to_owned(), |value| format!("{:.2}", rounded(value)))
}

pub fn percent(share: Option<f64>) -> String {
    share
        .filter(|share| share.is_finite())
        .map_or_else(|| "–".to_owned(), |share| format!("{:.1}%", 100.0 * share))
}
