//! The few statistics that a study's report needs. Each is `None` where it has too little to go on.

pub fn mean(values: &[f64]) -> Option<f64> {
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}

/// Of a sample, so divided by n − 1.
pub fn variance(values: &[f64]) -> Option<f64> {
    let mean = mean(values).filter(|_| values.len() > 1)?;
    Some(values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (values.len() - 1) as f64)
}

/// The least, the three quartiles and the most, interpolated as R and pandas do.
pub fn five_numbers(values: &[f64]) -> Option<[f64; 5]> {
    let (mut sorted, last) = (values.to_vec(), values.len().checked_sub(1)?);
    sorted.sort_by(f64::total_cmp);
    Some(std::array::from_fn(|quarter| {
        let place = (last * quarter) as f64 / 4.0;
        let [below, above] = [place.floor(), place.ceil()].map(|place| sorted[place as usize]);
        below + (above - below) * place.fract()
    }))
}

/// Cronbach's alpha, from each respondent's scores on the same items.
pub fn alpha(rows: &[Vec<f64>]) -> Option<f64> {
    let items = Some(rows.first()?.len()).filter(|&items| items > 1)?;
    let of_item = |item: usize| variance(&rows.iter().map(|row| row[item]).collect::<Vec<_>>());
    let of_totals =
        variance(&rows.iter().map(|row| row.iter().sum()).collect::<Vec<_>>()).filter(|&it| it > 0.0)?;
    Some(
        items as f64 / (items - 1) as f64 * (1.0 - (0..items).map(of_item).sum::<Option<f64>>()? / of_totals),
    )
}

/// To two places, with a half rounded up as on paper: 3.625 is 3.63, even if the sum fell a hair short.
pub fn rounded(value: f64) -> f64 {
    ((value * 1e9).round() / 1e7).round() / 100.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_matches_a_sum_done_by_hand() {
        // The items' variances are 1 and 4, and the totals' is 7.
        let rows = [vec![1.0, 1.0], vec![2.0, 5.0], vec![3.0, 3.0]];
        assert!((alpha(&rows).unwrap() - 4.0 / 7.0).abs() < 1e-12);
        assert_eq!((alpha(&rows[..1]), alpha(&[vec![1.0, 2.0], vec![2.0, 1.0]])), (None, None));
        assert_eq!(five_numbers(&[4.0, 1.0, 2.0, 3.0]), Some([1.0, 1.75, 2.5, 3.25, 4.0]));
        assert_eq!(rounded(3.624_999_999_999_999_6).to_string(), "3.63");
    }
}
