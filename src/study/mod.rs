//! Studies: a researcher's design, and the tables and the report that its participants' play becomes.

pub mod data;
pub mod design;
mod plots;
pub mod questionnaire;
pub mod report;
pub mod scores;
pub mod statistics;
pub mod tables;
