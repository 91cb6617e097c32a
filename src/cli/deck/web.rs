//! Polite requests, whose answers are kept so that a build resumes where it stopped.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::Duration;

use reqwest::{Client, Response, StatusCode, Url};
use tokio::time::Instant;

use crate::cli::{Result, save, unwritable};
use crate::finditout::pack::MAX_FILE;

const TRIES: u32 = 5;
/// A longer `Retry-After` means that the day's quota is spent.
const LONGEST_WAIT: Duration = Duration::from_mins(10);

#[derive(Debug, thiserror::Error)]
pub enum BuildError {
    #[error("{host} failed ({cause}); run the same command later, and it goes on from here")]
    Service { host: String, cause: String },
    #[error(
        "{host} failed ({cause}); run the same command later, and it goes on from here. Users have reported ConceptNet's \
         service down since November 2025: download its dump, conceptnet-assertions-5.7.0.csv.gz, and name that file with --conceptnet"
    )]
    ConceptNet { host: String, cause: String },
    #[error("{0} is not ConceptNet's dump; that has an edge on each line, with five cells between tabs")]
    NoEdges(String),
    #[error("{0} holds no ratings; it needs rows of a word and its concreteness")]
    NoRatings(String),
}

pub struct Service {
    client: Client,
    folder: PathBuf,
    token: Option<String>,
    spacing: Duration,
    next: Instant,
}

impl Service {
    pub fn new(folder: &Path, spacing: Duration, token: Option<String>) -> Result<Self> {
        std::fs::create_dir_all(folder).map_err(unwritable(folder))?;
        let client = Client::builder()
            .user_agent(concat!("tilesleuth/", env!("CARGO_PKG_VERSION")))
            .timeout(Duration::from_secs(30));
        let client = client.build().map_err(std::io::Error::other)?;
        Ok(Self { client, folder: folder.to_owned(), token, spacing, next: Instant::now() })
    }

    pub async fn json<T: serde::de::DeserializeOwned>(&mut self, url: &Url) -> Result<T> {
        let is_sound = |body: Vec<u8>| serde_json::from_slice::<T>(&body).is_ok().then_some(body);
        let body = self.get(url, TRIES, is_sound).await?;
        Ok(serde_json::from_slice(&body).map_err(|error| failure(url, &error))?)
    }

    /// What `digest` makes of the body. Only that is kept, and nothing is if it makes nothing.
    pub async fn get(
        &mut self,
        url: &Url,
        tries: u32,
        digest: impl Fn(Vec<u8>) -> Option<Vec<u8>>,
    ) -> Result<Vec<u8>> {
        let mut hasher = DefaultHasher::new();
        url.hash(&mut hasher);
        let (path, part) = (self.folder.join(format!("{:x}", hasher.finish())), self.folder.join("part"));
        if let Ok(kept) = std::fs::read(&path) {
            return Ok(kept);
        }
        let digested = digest(self.fetch(url, tries).await?)
            .ok_or_else(|| failure(url, &"its answer has another shape"))?;
        save(&part, &digested)?;
        std::fs::rename(&part, &path).map_err(unwritable(&path))?;
        Ok(digested)
    }

    async fn fetch(&mut self, url: &Url, tries: u32) -> std::result::Result<Vec<u8>, BuildError> {
        let mut tried = 0;
        loop {
            tokio::time::sleep_until(self.next).await;
            let request =
                self.token.iter().fold(self.client.get(url.clone()), reqwest::RequestBuilder::bearer_auth);
            let response = request.send().await;
            (tried, self.next) = (tried + 1, Instant::now() + self.spacing);
            let asked = response
                .as_ref()
                .ok()
                .and_then(|response| response.headers().get("retry-after")?.to_str().ok()?.parse().ok());
            let error = match async { body(response?.error_for_status()?).await }.await {
                Ok(body) => return Ok(body),
                Err(error) => error.without_url(),
            };
            let wait = asked.map_or(self.spacing * (1 << tried), Duration::from_secs);
            let is_final = error
                .status()
                .is_some_and(|status| status.is_client_error() && status != StatusCode::TOO_MANY_REQUESTS);
            if is_final || tried == tries || wait > LONGEST_WAIT {
                return Err(failure(url, &error));
            }
            self.next = self.next.max(Instant::now() + wait);
        }
    }
}

/// One that is too big comes back cut, and so fails to decode.
async fn body(mut response: Response) -> reqwest::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    while let Some(chunk) = response.chunk().await?.filter(|_| bytes.len() < MAX_FILE) {
        bytes.extend(chunk);
    }
    Ok(bytes)
}

fn failure(url: &Url, cause: &dyn std::fmt::Display) -> BuildError {
    BuildError::Service { host: url.host_str().unwrap_or_default().to_owned(), cause: cause.to_string() }
}

pub fn base(text: &str) -> std::result::Result<Url, &'static str> {
    Url::parse(text)
        .ok()
        .filter(|url| matches!(url.scheme(), "http" | "https"))
        .ok_or("give a whole URL that starts with https://")
}

pub fn at(base: &Url, path: &[&str], query: &[(&str, &str)]) -> Url {
    let mut url = base.clone();
    url.path_segments_mut().expect("a web address has a path").pop_if_empty().extend(path);
    url.query_pairs_mut().extend_pairs(query);
    url
}
