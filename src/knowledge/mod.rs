//! From turns to assertions, facts and exports (the paper's sections 3.4, 3.5 and 5).

pub mod assertions;
pub mod audit;
pub mod corpus;
pub mod export;
pub mod facts;
pub mod log;
pub mod measures;
pub mod party_log;
pub mod tips;
pub mod topic;
pub mod triples;

#[cfg(test)]
mod simulation;
#[cfg(test)]
mod tests;
