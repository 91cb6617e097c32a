//! The word graph, as one flat array.

use std::collections::HashMap;

use super::{Letter, WordId};

/// How many of the commonest letters have a bit of their own in a node.
pub const COMMON_LETTERS: Letter = 30;
const ENDS_WORD: u32 = 1 << 31;

/// A prefix. Its children lie side by side from `first`, in the order of their letters.
#[derive(Clone, Copy, Default)]
pub struct Node {
    /// A bit for each common letter that can follow, one for all rarer letters, and one for a word's end.
    pub bits: u32,
    pub first: u32,
}

impl Node {
    pub fn ends_word(self) -> bool {
        self.bits & ENDS_WORD != 0
    }

    /// The child under a common letter's bit, which must be set.
    pub fn child(self, bit: u32) -> u32 {
        self.first + (self.bits & bit.wrapping_sub(1)).count_ones()
    }
}

/// A letter's bit in a node.
pub fn bit(letter: Letter) -> u32 {
    1 << letter.min(COMMON_LETTERS)
}

pub struct Trie {
    pub nodes: Vec<Node>,
    /// The word that ends at each node, where one does.
    pub words: Vec<WordId>,
    /// Children under rare letters, by their parent's `first`.
    rare: HashMap<(u32, Letter), u32>,
}

impl Trie {
    /// The words must be distinct, and sorted by their letters.
    pub fn new<'a>(words: &[WordId], letters_of: &impl Fn(WordId) -> &'a [Letter]) -> Self {
        let mut trie = Self { nodes: vec![Node::default()], words: vec![0], rare: HashMap::new() };
        trie.fill_node(0, words, 0, letters_of);
        trie.nodes.shrink_to_fit();
        trie.words.shrink_to_fit();
        trie
    }

    /// Follows one or more letters from a node, and returns the index of the node that they lead to.
    pub fn follow(&self, mut node: Node, letters: &[Letter]) -> Option<u32> {
        let mut index = None;
        for &letter in letters {
            let next = match letter {
                _ if node.bits & bit(letter) == 0 => return None,
                0..COMMON_LETTERS => node.child(bit(letter)),
                _ => *self.rare.get(&(node.first, letter))?,
            };
            (index, node) = (Some(next), self.nodes[next as usize]);
        }
        index
    }

    pub fn find(&self, word: &[Letter]) -> Option<WordId> {
        let index = self.follow(self.nodes[0], word)? as usize;
        self.nodes[index].ends_word().then(|| self.words[index])
    }

    pub fn size_in_bytes(&self) -> usize {
        self.nodes.len() * 12 + self.rare.len() * 16
    }

    fn fill_node<'a>(
        &mut self,
        at: usize,
        mut words: &[WordId],
        depth: usize,
        letters_of: &impl Fn(WordId) -> &'a [Letter],
    ) {
        if let Some((&word, longer)) = words.split_first()
            && letters_of(word).len() == depth
        {
            (self.nodes[at].bits, self.words[at], words) = (ENDS_WORD, word, longer);
        }
        let branches = words.chunk_by(|&a, &b| letters_of(a)[depth] == letters_of(b)[depth]);
        let first = self.nodes.len();
        self.nodes[at].first = first as u32;
        self.nodes.resize(first + branches.clone().count(), Node::default());
        self.words.resize(self.nodes.len(), 0);
        for (child, branch) in (first..).zip(branches) {
            let letter = letters_of(branch[0])[depth];
            self.nodes[at].bits |= bit(letter);
            if letter >= COMMON_LETTERS {
                self.rare.insert((first as u32, letter), child as u32);
            }
            self.fill_node(child, branch, depth + 1, letters_of);
        }
    }
}
