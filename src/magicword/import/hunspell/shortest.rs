//! Keeps the shortest of any number of forms, within a limit on their number and their size.

/// No grid has room for a longer word.
const LONGEST: usize = 32;
/// What a row takes in a table besides its text.
const BYTES_A_ROW: usize = 16;

/// Forms of one length, joined.
#[derive(Clone, Default)]
struct Group {
    text: String,
    /// Where each form ends, and the number of its stem.
    forms: Vec<(u32, u32)>,
}

pub struct Shortest {
    /// By length. The last one is cut first.
    groups: Vec<Group>,
    rows_left: isize,
    bytes_left: isize,
    pub is_cut: bool,
}

impl Shortest {
    pub fn new(most_rows: usize, most_bytes: usize) -> Self {
        let groups = vec![Group::default(); LONGEST + 1];
        Self { groups, rows_left: most_rows as isize, bytes_left: most_bytes as isize, is_cut: false }
    }

    /// The length of the longest form that may still be kept.
    pub fn longest(&self) -> usize {
        self.groups.len() - 1
    }

    pub fn add(&mut self, form: &str, stem: usize) {
        let Some(group) = self.groups.get_mut(form.chars().count()) else { return };
        group.text.push_str(form);
        group.forms.push((group.text.len() as u32, stem as u32));
        self.rows_left -= 1;
        self.bytes_left -= (form.len() + BYTES_A_ROW) as isize;
        while self.rows_left < 0 || self.bytes_left < 0 {
            self.drop_a_longest();
        }
    }

    /// Each form with the number of its stem, the shortest first. A group is freed once it has been taken.
    pub fn take<E>(self, mut take: impl FnMut(&str, usize) -> Result<(), E>) -> Result<(), E> {
        for Group { text, forms } in self.groups {
            let mut start = 0;
            for (end, stem) in forms {
                take(&text[start..end as usize], stem as usize)?;
                start = end as usize;
            }
        }
        Ok(())
    }

    fn drop_a_longest(&mut self) {
        self.is_cut = true;
        let last = self.groups.last_mut().expect("with no form left, no limit is passed");
        let Some((end, _)) = last.forms.pop() else { return drop(self.groups.pop()) };
        let start = last.forms.last().map_or(0, |&(end, _)| end as usize);
        last.text.truncate(start);
        self.rows_left += 1;
        self.bytes_left += (end as usize - start + BYTES_A_ROW) as isize;
    }
}
