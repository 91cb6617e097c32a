//! The terms that ConceptNet relates to some words, from its web service or from its dump file.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use reqwest::Url;
use serde::Deserialize;

use super::web::{BuildError, Service, at, base};
use crate::cli::{Error, Result};
use crate::play;

/// These link a word to its own forms, its history or its opposites, and not to things like it.
const UNWANTED: [&str; 8] = [
    "/r/Not",
    "/r/Antonym",
    "/r/Synonym",
    "/r/FormOf",
    "/r/DerivedFrom",
    "/r/Etymolog",
    "/r/HasContext",
    "/r/dbpedia",
];

#[derive(Clone)]
pub enum ConceptNet {
    Service(Url),
    Dump(PathBuf),
}

#[derive(Deserialize)]
struct Related {
    related: Vec<Term>,
}

#[derive(Deserialize)]
struct Term {
    #[serde(rename = "@id")]
    id: String,
}

#[derive(Deserialize)]
struct Details {
    weight: f64,
}

impl ConceptNet {
    pub fn parse(text: &str) -> std::result::Result<Self, &'static str> {
        if text.contains("://") { base(text).map(Self::Service) } else { Ok(Self::Dump(text.into())) }
    }

    /// For each seed, its related terms, the closest first. Both have underscores for spaces.
    pub async fn related(
        &self,
        seeds: &[String],
        language: &str,
        mut service: Service,
    ) -> Result<Vec<Vec<String>>> {
        let url = match self {
            Self::Service(url) => url,
            Self::Dump(path) => return from_dump(path, seeds, language),
        };
        let (filter, mut all) = (format!("/c/{language}"), Vec::new());
        for seed in seeds {
            eprintln!("related terms: {seed}");
            let url = at(url, &["related", "c", language, seed], &[("filter", &filter), ("limit", "100")]);
            let answer: Related = service.json(&url).await.map_err(|error| match error {
                Error::Build(BuildError::Service { host, cause }) => {
                    BuildError::ConceptNet { host, cause }.into()
                }
                error => error,
            })?;
            all.push(
                answer.related.iter().filter_map(|it| term(&it.id, language)).map(str::to_owned).collect(),
            );
        }
        Ok(all)
    }
}

/// The word of an id such as `/c/en/hot_dog/n`, if it is in this language.
fn term<'a>(id: &'a str, language: &str) -> Option<&'a str> {
    id.strip_prefix("/c/")?.strip_prefix(language)?.strip_prefix('/')?.split('/').next()
}

/// Each line of the dump is an edge: its id, its relation, its two ends, and details as JSON.
fn from_dump(path: &Path, seeds: &[String], language: &str) -> Result<Vec<Vec<String>>> {
    let unreadable = |cause| play::Error::File { path: path.display().to_string(), cause };
    let (mut weights, mut has_edges) = (vec![HashMap::<String, f64>::new(); seeds.len()], false);
    eprintln!("related terms: reading {}", path.display());
    for line in open(path).map_err(unreadable)?.split(b'\n') {
        let line = line.map_err(unreadable)?;
        let line = String::from_utf8_lossy(&line);
        let [_, relation, start, end, details] = line.splitn(5, '\t').collect::<Vec<_>>()[..] else {
            continue;
        };
        has_edges |= relation.starts_with("/r/");
        let Some((start, end)) = term(start, language).zip(term(end, language)) else { continue };
        for (own, other) in [(start, end), (end, start)] {
            if let Some(seed) = seeds.iter().position(|seed| seed == own)
                && !UNWANTED.iter().any(|unwanted| relation.starts_with(unwanted))
            {
                let weight = serde_json::from_str(details).map_or(1.0, |Details { weight }| weight);
                *weights[seed].entry(other.to_owned()).or_default() += weight;
            }
        }
    }
    let ranked = |weights: HashMap<String, f64>| {
        let mut terms: Vec<_> = weights.into_iter().collect();
        terms.sort_by(|a, b| b.1.total_cmp(&a.1).then_with(|| a.0.cmp(&b.0)));
        terms.into_iter().map(|(term, _)| term).collect()
    };
    if has_edges {
        Ok(weights.into_iter().map(ranked).collect())
    } else {
        Err(BuildError::NoEdges(path.display().to_string()).into())
    }
}

fn open(path: &Path) -> io::Result<impl BufRead> {
    let mut file = BufReader::new(File::open(path)?);
    let text: Box<dyn Read> = if infer::archive::is_gz(file.fill_buf()?) {
        Box::new(flate2::bufread::MultiGzDecoder::new(file))
    } else {
        Box::new(file)
    };
    Ok(BufReader::new(text))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_dump_ranks_a_seed_s_neighbours_by_the_weight_of_their_edges() {
        let dump = r#"/a/1 /r/AtLocation /c/en/fork /c/en/kitchen {"weight":2.0}
/a/2 /r/RelatedTo /c/en/kitchen/n /c/en/frying_pan/n {"weight":1.5}
/a/3 /r/AtLocation /c/en/frying_pan /c/en/kitchen {"weight":1.0}
/a/4 /r/FormOf /c/en/kitchens /c/en/kitchen {"weight":9.0}
/a/5 /r/RelatedTo /c/eng/x /c/en/kitchen {"weight":9.0}"#;
        let (file, seeds) = (tempfile::NamedTempFile::new().unwrap(), ["kitchen".into(), "moon".into()]);
        std::fs::write(&file, dump.replace(' ', "\t")).unwrap();
        assert_eq!(from_dump(file.path(), &seeds, "en").unwrap(), [vec!["frying_pan", "fork"], vec![]]);
        std::fs::write(&file, "kitchen,fork").unwrap();
        assert!(matches!(from_dump(file.path(), &seeds, "en"), Err(Error::Build(BuildError::NoEdges(_)))));
    }
}
