//! Which roots and tiles earlier grids held, so that the next grid can favour others.

/// The roots are forgotten after this many grids, since by then few are still new.
const RESET_EVERY: u32 = 4000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Memory {
    grids: u32,
    /// A bit for each root.
    roots: Vec<u8>,
    /// For each tile, how many grids in a row have lacked it.
    absences: Vec<u8>,
}

impl Memory {
    pub fn restore(grids: u32, roots: Vec<u8>, absences: Vec<u8>) -> Self {
        Self { grids, roots, absences }
    }

    pub fn grids(&self) -> u32 {
        self.grids
    }

    pub fn roots(&self) -> &[u8] {
        &self.roots
    }

    pub fn absences(&self) -> &[u8] {
        &self.absences
    }

    pub(super) fn absence(&self, tile: usize) -> usize {
        self.absences.get(tile).copied().unwrap_or(0).into()
    }

    /// Adds one grid's tiles. `start` gives the absence of a tile that is not known yet.
    pub(super) fn add_tiles(
        &mut self,
        count: usize,
        start: impl Fn(usize) -> u8,
        has: impl Fn(usize) -> bool,
    ) {
        let absence =
            |tile| self.absences.get(tile).map_or_else(|| start(tile), |absence| absence.saturating_add(1));
        self.absences = (0..count).map(|tile| if has(tile) { 0 } else { absence(tile) }).collect();
    }

    pub fn has(&self, root: u32) -> bool {
        self.roots.get(root as usize / 8).is_some_and(|byte| byte >> (root % 8) & 1 == 1)
    }

    /// Adds one grid's roots.
    pub fn add(&mut self, roots: impl Iterator<Item = u32>) {
        self.grids += 1;
        if self.grids.is_multiple_of(RESET_EVERY) {
            self.roots.clear();
        }
        for root in roots {
            let byte = root as usize / 8;
            self.roots.resize(self.roots.len().max(byte + 1), 0);
            self.roots[byte] |= 1 << (root % 8);
        }
    }
}
