//! What a stretch of load came to.

#[derive(Default)]
pub struct Tally {
    pub millis: Vec<f64>,
    pub busy: usize,
    pub failed: usize,
    pub missed: usize,
}

impl Tally {
    pub fn add(&mut self, other: Self) {
        self.millis.extend(other.millis);
        self.busy += other.busy;
        self.failed += other.failed;
        self.missed += other.missed;
    }

    pub fn line(&mut self, seconds: u64) -> String {
        self.millis.sort_by(f64::total_cmp);
        let at =
            |percent: usize| self.millis.get(self.millis.len() * percent / 100).copied().unwrap_or(f64::NAN);
        let (rate, Self { busy, failed, missed, .. }) = (self.millis.len() as u64 / seconds, &*self);
        format!(
            "{rate} answers/s, p50 {:.0} ms, p99 {:.0} ms, {busy} busy, {failed} failed, {missed} missed",
            at(50),
            at(99)
        )
    }
}

/// Linux's account of the time of all cores.
pub struct Cores(Vec<u64>);

impl Cores {
    pub fn now() -> Self {
        let stat = std::fs::read_to_string("/proc/stat").unwrap();
        Self(stat.split_whitespace().skip(1).take(8).map(|ticks| ticks.parse().unwrap()).collect())
    }

    /// Time that a virtual machine's host gives to others is stolen, and shows in the tail.
    pub fn line(&self) -> String {
        let ticks: Vec<_> = Self::now().0.iter().zip(&self.0).map(|(now, then)| now - then).collect();
        let percent = |part: u64| 100 * part / ticks.iter().sum::<u64>();
        format!("cores {}% idle, {}% stolen", percent(ticks[3] + ticks[4]), percent(ticks[7]))
    }
}
