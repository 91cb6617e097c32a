//! Which roots earlier grids held, so that the next grid can favour new ones.

/// The roots are forgotten after this many grids, since by then few are still new.
const RESET_EVERY: u32 = 4000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Memory {
    grids: u32,
    /// A bit for each root.
    roots: Vec<u8>,
}

impl Memory {
    pub fn restore(grids: u32, roots: Vec<u8>) -> Self {
        Self { grids, roots }
    }

    pub fn grids(&self) -> u32 {
        self.grids
    }

    pub fn roots(&self) -> &[u8] {
        &self.roots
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
