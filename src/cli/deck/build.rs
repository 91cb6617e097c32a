//! The paper's pipeline: seeds, their related terms, a filter by concreteness, and pictures.

use std::collections::HashMap;
use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use indexmap::IndexMap;
use reqwest::Url;
use serde::Deserialize;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::Reading;
use super::conceptnet::ConceptNet;
use super::web::{BuildError, Service, at, base};
use crate::cli::{Result, save};
use crate::finditout::pack::{self, MAX_CARDS, MAX_PICTURES, Pack};
use crate::knowledge::export::{Cell, Format, Sink};
use crate::play::library::read_file;
use crate::text::folding::compose;
use crate::text::records::records;
use crate::text::{blocklist, unpack};

#[derive(clap::Args)]
pub struct Recipe {
    /// The words to start from
    #[arg(required = true, value_delimiter = ',')]
    seeds: Vec<String>,
    /// The zip to write; answers are kept in a folder beside it
    #[arg(long, value_name = "FILE")]
    to: PathBuf,
    /// A table of words and their concreteness
    #[arg(long, value_name = "FILE")]
    concreteness: PathBuf,
    /// The least concreteness that a related term needs
    #[arg(long, default_value_t = 4.0)]
    least: f64,
    #[arg(long, default_value = "en")]
    language: unic_langid::LanguageIdentifier,
    /// How many related terms each seed brings
    #[arg(long, default_value_t = 24)]
    related: usize,
    /// How many pictures a card gets
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=MAX_PICTURES as i64))]
    pictures: u8,
    /// ConceptNet's service, or its dump file conceptnet-assertions-5.7.0.csv.gz
    #[arg(long, value_name = "URL|FILE", default_value = "https://api.conceptnet.io", value_parser = ConceptNet::parse)]
    conceptnet: ConceptNet,
    #[arg(long, value_name = "URL", default_value = "https://api.openverse.org", value_parser = base)]
    openverse: Url,
    /// Raises Openverse's limits
    #[arg(long, env = "OPENVERSE_TOKEN", hide_env_values = true)]
    openverse_token: Option<String>,
    /// Milliseconds between two requests to a service
    #[arg(long, default_value_t = 3000)]
    pause: u32,
    #[command(flatten)]
    reading: Reading,
}

#[derive(Deserialize)]
struct Found {
    results: Vec<Picture>,
}

#[derive(Deserialize)]
struct Picture {
    url: Option<String>,
    thumbnail: Option<String>,
    creator: Option<String>,
    license: Option<String>,
}

impl Recipe {
    pub async fn build(&self) -> Result<Pack> {
        let (folder, pause) =
            (self.to.with_added_extension("cache"), Duration::from_millis(self.pause.into()));
        let ratings = ratings(&self.concreteness, &self.reading)?;
        let words = self.words(&ratings, Service::new(&folder, pause, None)?).await?;

        let (mut search, mut fetch) = (
            Service::new(&folder, pause, self.openverse_token.clone())?,
            Service::new(&folder, pause / 10, None)?,
        );
        let (mut zip, mut table) = (ZipWriter::new(Cursor::new(Vec::new())), Vec::new());
        let mut rows =
            Sink::new(&mut table, Format::Tsv, &["name", "related", "language", "picture", "credit"])?;
        for (index, (word, related)) in words.iter().enumerate() {
            eprintln!("pictures: {word} ({} of {})", index + 1, words.len());
            let (mut files, mut credits) = (Vec::new(), Vec::new());
            for (png, credit) in self.illustrate(word, &mut search, &mut fetch).await? {
                files.push(format!("{index}-{}.png", files.len() + 1));
                add(&mut zip, &files[files.len() - 1], &png)?;
                credits.push(credit);
            }
            let language = self.language.language.as_str();
            rows.row(
                &[word, &related.join(", "), language, &files.join(", "), &credits.join("; ")]
                    .map(Cell::Text),
            )?;
        }
        add(&mut zip, "cards.tsv", &table)?;
        let bytes = zip.finish().map_err(io::Error::from)?.into_inner();
        let pack = pack::read(&bytes, "file", "file", None, &|_, _| ())?;
        save(&self.to, &bytes)?;
        Ok(pack)
    }

    /// Each word, with its related terms if it is a seed.
    async fn words(
        &self,
        ratings: &HashMap<String, f64>,
        service: Service,
    ) -> Result<IndexMap<String, Vec<String>>> {
        let (language, mut words) = (self.language.language.as_str(), IndexMap::<_, Vec<_>>::new());
        let seeds: Vec<_> = self
            .seeds
            .iter()
            .map(|seed| fold(seed).replace(' ', "_"))
            .filter(|seed| !seed.is_empty())
            .collect();
        for (seed, terms) in seeds.iter().zip(self.conceptnet.related(&seeds, language, service).await?) {
            let seed = fold(seed);
            words.entry(seed.clone()).or_default();
            for word in terms.iter().map(|term| fold(term)) {
                let is_fit = pack::is_name(&word) && !blocklist::blocks(language, &word);
                let is_new = word != seed && !words[&seed].contains(&word);
                let has_room =
                    words[&seed].len() < self.related && words.len() + self.seeds.len() < MAX_CARDS;
                if is_fit
                    && is_new
                    && has_room
                    && ratings.get(&word).is_some_and(|&rating| rating >= self.least)
                {
                    words[&seed].push(word.clone());
                    words.entry(word).or_default();
                }
            }
        }
        Ok(words)
    }

    /// Pictures with their credits. One that is gone or unreadable gives way to the next.
    async fn illustrate(
        &self,
        word: &str,
        search: &mut Service,
        fetch: &mut Service,
    ) -> Result<Vec<(Vec<u8>, String)>> {
        let query = [("q", word), ("license_type", "commercial"), ("mature", "false")];
        let (found, mut pictures): (Found, _) =
            (search.json(&at(&self.openverse, &["v1", "images", ""], &query)).await?, Vec::new());
        for Picture { url, thumbnail, creator, license } in found.results {
            let Some(license) = license.filter(|_| pictures.len() < self.pictures.into()) else { continue };
            let credit = format!(
                "{} ({}) {}",
                creator.unwrap_or_default(),
                license.to_uppercase(),
                url.as_deref().unwrap_or_default()
            );
            for address in [thumbnail, url].iter().flatten().filter_map(|address| base(address).ok()) {
                if let Ok(png) = fetch.get(&address, 2, |file| pack::thumbnail(&file).ok()).await {
                    pictures.push((png, credit));
                    break;
                }
            }
        }
        Ok(pictures)
    }
}

const MAX_RATINGS: usize = 64 << 20;

/// The rating is in the first column that is named for it, or else in the second.
fn ratings(path: &Path, reading: &Reading) -> Result<HashMap<String, f64>> {
    let bytes = read_file(path)?;
    let text = unpack::text(&bytes, reading.encoding, MAX_RATINGS, &mut Vec::new())?;
    let (mut word, mut column, mut ratings) = (0, 1, HashMap::new());
    for record in records(&text) {
        let record = record?;
        let headed = |name| (0..20).find(|&at| fold(record.cell(at)).contains(name));
        match record.cell(column).trim().replace(',', ".").parse() {
            Ok(rating) => _ = ratings.insert(fold(record.cell(word)), rating),
            Err(_) if ratings.is_empty() => {
                // A title has one cell, and a header more.
                if let Some(at) = headed("conc").filter(|_| !record.cell(1).is_empty()) {
                    (word, column) = (headed("word").unwrap_or(usize::from(at == 0)), at);
                }
            }
            Err(_) => {}
        }
    }
    if ratings.is_empty() {
        Err(BuildError::NoRatings(path.display().to_string()).into())
    } else {
        Ok(ratings)
    }
}

fn fold(word: &str) -> String {
    compose(word.trim()).to_lowercase().replace('_', " ")
}

fn add(zip: &mut ZipWriter<Cursor<Vec<u8>>>, name: &str, bytes: &[u8]) -> io::Result<()> {
    zip.start_file(name, SimpleFileOptions::default())?;
    zip.write_all(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ratings_are_found_in_any_order_of_columns() {
        for table in [
            "Cat,4.8\nhope,1.2",
            "Concreteness ratings,\ncat,4.8\nhope,1.2",
            "Bigram,Conc.M,Conc.SD,Word\n0,4.8,0.3,cat\n0,1.2,0.5,hope",
            "concreteness;mot\n4,8;cat\n1,2;hope",
        ] {
            let file = tempfile::NamedTempFile::new().unwrap();
            std::fs::write(&file, table).unwrap();
            let expected = HashMap::from([("cat".into(), 4.8), ("hope".into(), 1.2)]);
            assert_eq!(ratings(file.path(), &Reading { encoding: None }).unwrap(), expected, "{table}");
        }
    }
}
