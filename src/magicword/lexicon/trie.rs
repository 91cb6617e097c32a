//! The word graph, as one flat array. Words that end alike share their nodes.

use std::collections::HashMap;
use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::fast::RandomState;
use serde::{Deserialize, Serialize};

use super::Letter;

/// How many of the commonest letters have a bit of their own in a node.
pub const COMMON_LETTERS: Letter = 30;
const ENDS_WORD: u32 = 1 << 31;

/// A prefix. Its children lie side by side from `first`, in the order of their letters.
#[derive(Clone, Copy, Default, PartialEq, Hash, Serialize, Deserialize)]
pub struct Node {
    /// A bit for each common letter that can follow, one for all rarer letters, and one for a word's end.
    pub bits: u32,
    first: u32,
    /// How many words sort before the prefix, which numbers the word that ends here.
    /// The array counts only those under the parent, since a shared node has several parents.
    pub before: u32,
    letter: Letter,
    children: u16,
}

impl Node {
    pub fn ends_word(self) -> bool {
        self.bits & ENDS_WORD != 0
    }

    fn children(self) -> Range<usize> {
        self.first as usize..self.first as usize + usize::from(self.children)
    }
}

/// A letter's bit in a node.
pub fn bit(letter: Letter) -> u32 {
    1 << letter.min(COMMON_LETTERS)
}

/// Numbers its words from 0, in the order of their letters.
#[derive(Serialize, Deserialize)]
pub struct Trie {
    pub root: Node,
    nodes: Vec<Node>,
    pub word_count: usize,
}

impl Trie {
    /// The words must be distinct and sorted. `None` if they need more than `most_nodes`.
    pub fn new(words: &[&[Letter]], most_nodes: usize) -> Option<Self> {
        let mut builder = Builder { most_nodes, ..Builder::default() };
        let root = builder.node(words, 0)?;
        builder.nodes.shrink_to_fit();
        Some(Self { root, nodes: builder.nodes, word_count: words.len() })
    }

    /// The child under a common letter's bit, which must be set.
    pub fn common_child(&self, parent: Node, bit: u32) -> Node {
        self.child(parent, (parent.first + (parent.bits & bit.wrapping_sub(1)).count_ones()) as usize)
    }

    /// The node that some letters lead to.
    pub fn follow(&self, from: Node, letters: &[Letter]) -> Option<Node> {
        letters.iter().try_fold(from, |node, &letter| {
            let place =
                self.nodes[node.children()].binary_search_by_key(&letter, |child| child.letter).ok()?;
            Some(self.child(node, node.first as usize + place))
        })
    }

    pub fn find(&self, word: &[Letter]) -> Option<u32> {
        self.follow(self.root, word).filter(|node| node.ends_word()).map(|node| node.before)
    }

    /// The numbers of the words that start with some letters.
    pub fn starting_with(&self, prefix: &[Letter]) -> Range<u32> {
        let Some(start) = self.follow(self.root, prefix) else { return 0..0 };
        let mut last = start;
        while let Some(index) = last.children().last() {
            last = self.child(last, index);
        }
        start.before..last.before + u32::from(last.ends_word())
    }

    /// The letters of the word with this number.
    pub fn letters(&self, word: u32) -> Vec<Letter> {
        let (mut node, mut letters) = (self.root, Vec::new());
        while !(node.ends_word() && node.before == word) {
            let after =
                self.nodes[node.children()].partition_point(|child| node.before + child.before <= word);
            node = self.child(node, node.first as usize + after - 1);
            letters.push(node.letter);
        }
        letters
    }

    /// Visits each word in order, with its number.
    pub fn for_each(&self, mut visit: impl FnMut(u32, &[Letter])) {
        self.walk(self.root, &mut Vec::new(), &mut visit);
    }

    pub fn size_in_bytes(&self) -> usize {
        size_of_val(self.nodes.as_slice())
    }

    fn child(&self, parent: Node, index: usize) -> Node {
        let child = self.nodes[index];
        Node { before: parent.before + child.before, ..child }
    }

    fn walk(&self, node: Node, letters: &mut Vec<Letter>, visit: &mut impl FnMut(u32, &[Letter])) {
        if node.ends_word() {
            visit(node.before, letters);
        }
        for child in node.children().map(|index| self.child(node, index)) {
            letters.push(child.letter);
            self.walk(child, letters, visit);
            letters.pop();
        }
    }
}

#[derive(Default)]
struct Builder {
    nodes: Vec<Node>,
    /// The children of the nodes that are being built, the deepest last.
    unplaced: Vec<Node>,
    /// Where each run of siblings lies in `nodes`, by its hash.
    places: HashMap<u64, u32, RandomState>,
    most_nodes: usize,
}

impl Builder {
    /// The node for words that share their first `depth` letters.
    fn node(&mut self, words: &[&[Letter]], depth: usize) -> Option<Node> {
        let ends_word = words.first().is_some_and(|word| word.len() == depth);
        let (mut bits, mut before) = (if ends_word { ENDS_WORD } else { 0 }, u32::from(ends_word));
        let start = self.unplaced.len();
        for branch in words[usize::from(ends_word)..].chunk_by(|a, b| a[depth] == b[depth]) {
            let (letter, child) = (branch[0][depth], self.node(branch, depth + 1)?);
            self.unplaced.push(Node { before, letter, ..child });
            bits |= bit(letter);
            before += branch.len() as u32;
        }
        let (children, first) = ((self.unplaced.len() - start) as u16, self.place_from(start));
        (self.nodes.len() <= self.most_nodes).then_some(Node { bits, first, children, ..Node::default() })
    }

    /// Moves the last unplaced nodes into the array, unless it has such siblings already.
    fn place_from(&mut self, start: usize) -> u32 {
        let (siblings, end) = (&self.unplaced[start..], self.nodes.len() as u32);
        let hash = self.places.hasher().hash_one(siblings);
        let mut first = *self.places.entry(hash).or_insert(end);
        if !self.nodes[first as usize..].starts_with(siblings) {
            self.nodes.extend_from_slice(siblings);
            first = end;
        }
        self.unplaced.truncate(start);
        first
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::property_tests::seeded(128))]
        #[test]
        fn it_agrees_with_a_sorted_list(
            words in prop::collection::btree_set(prop::collection::vec(28..33 as Letter, 1..5), 0..80),
            probe in prop::collection::vec(28..33 as Letter, 0..3),
        ) {
            let words: Vec<_> = words.iter().map(Vec::as_slice).collect();
            let (trie, mut visited) = (Trie::new(&words, usize::MAX).unwrap(), Vec::new());
            trie.for_each(|number, letters| visited.push((number, letters.to_vec())));
            prop_assert_eq!(visited.len(), words.len());
            for (number, word) in (0..).zip(&words) {
                prop_assert_eq!(trie.find(word), Some(number));
                prop_assert_eq!(&trie.letters(number), word);
                prop_assert_eq!(&visited[number as usize], &(number, word.to_vec()));
            }
            let starting = (0..).zip(&words).filter(|(_, word)| word.starts_with(&probe));
            prop_assert!(trie.starting_with(&probe).eq(starting.map(|(number, _)| number)));
            prop_assert_eq!(trie.find(&probe).is_some(), words.contains(&probe.as_slice()));
        }
    }

    #[test]
    fn words_that_end_alike_share_their_nodes() {
        let words: Vec<_> = (0..20).map(|first| [first, 1, 2, 3]).collect();
        let words: Vec<_> = words.iter().map(<[Letter; 4]>::as_slice).collect();
        assert!(Trie::new(&words, 23).is_some());
        assert!(Trie::new(&words, 22).is_none());
    }
}
