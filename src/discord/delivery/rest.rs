//! Calls to Discord's REST API. serenity's own lose a 429's headers, and an update's picture.

use std::time::{Duration, Instant};

use reqwest::multipart::{Form, Part};
use reqwest::{Client, Method, RequestBuilder, Response, StatusCode, Url};
use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::MessageFlags;

use super::limits::{Bucket, Identifies, Limits};
use crate::discord::message::Payload;
use crate::discord::{Config, Error};
use crate::store::{ChannelId, MessageId, RequestId};

const API: &str = "https://discord.com";
const CDN: [&str; 2] = ["cdn.discordapp.com", "media.discordapp.net"];
const TIMEOUT: Duration = Duration::from_secs(10);
const DOWNLOAD_TIMEOUT: Duration = Duration::from_mins(1);
/// A burst opens hundreds of connections, and each keeps its buffers.
const IDLE_CONNECTIONS: usize = 64;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("rate limited for {0:?}")]
    Limited(Duration),
    #[error("status {status}, code {code}: {message}")]
    Refused { status: StatusCode, code: u64, message: String },
    #[error("{}", root_cause(.0))]
    Network(reqwest::Error),
    #[error("an answer of an unexpected shape")]
    Shape,
}

impl Failure {
    pub fn is_expired_token(&self) -> bool {
        matches!(self, Self::Refused { code: 10015 | 50027, .. })
    }

    pub fn is_answered(&self) -> bool {
        matches!(self, Self::Refused { code: 40060, .. })
    }

    pub fn is_deleted_message(&self) -> bool {
        matches!(self, Self::Refused { code: 10008, .. })
    }

    /// Whether the same request may succeed later. Code 30046 caps the edits of an old message.
    pub fn is_temporary(&self) -> bool {
        !matches!(self, Self::Refused { status, code, .. } if status.is_client_error() && *code != 30046)
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        // Its URL may hold an interaction's token.
        Self::Network(error.without_url())
    }
}

fn root_cause(error: &dyn std::error::Error) -> String {
    error.source().map_or_else(|| error.to_string(), root_cause)
}

#[derive(serde::Deserialize)]
pub struct Gateway {
    pub url: String,
    /// How many Discord wants.
    pub shards: u32,
    pub session_start_limit: Option<Identifies>,
}

pub struct Rest {
    pub client: Client,
    pub application: u64,
    origin: String,
    authorization: String,
    limits: Limits,
}

impl Rest {
    /// Checks the token by asking whose it is.
    pub async fn connect(config: &Config) -> Result<Self, Error> {
        let token = config.token.trim().trim_start_matches("Bot ");
        if !token.chars().all(|c| c.is_ascii_graphic()) {
            return Err(Error::Token);
        }
        let agent = concat!("DiscordBot (tilesleuth, ", env!("CARGO_PKG_VERSION"), ")");
        let client = Client::builder()
            .user_agent(agent)
            .timeout(TIMEOUT)
            .pool_max_idle_per_host(IDLE_CONNECTIONS)
            .redirect(reqwest::redirect::Policy::none());
        let origin = config.api_url.as_deref().unwrap_or(API).trim_end_matches('/').to_owned();
        let local = Url::parse(&origin)
            .is_ok_and(|url| matches!(url.host_str(), Some("127.0.0.1" | "localhost" | "[::1]")));
        let client = if local { client.no_proxy() } else { client }
            .build()
            .map_err(|error| Error::Unreachable(error.into()))?;
        let rest = Self {
            client,
            application: 0,
            origin,
            authorization: format!("Bot {token}"),
            limits: Limits::default(),
        };
        match rest
            .send(rest.authorized(Method::GET, "/applications/@me"), None)
            .await
            .and_then(|app| id(&app))
        {
            Ok(application) => Ok(Self { application, ..rest }),
            Err(Failure::Refused { status: StatusCode::UNAUTHORIZED, .. }) => Err(Error::Token),
            Err(failure) => Err(Error::Unreachable(failure)),
        }
    }

    pub async fn gateway(&self) -> Result<Gateway, Failure> {
        let gateway = self.send(self.authorized(Method::GET, "/gateway/bot"), None).await?;
        serde_json::from_value(gateway).map_err(|_| Failure::Shape)
    }

    pub async fn register(&self, commands: &impl Serialize) -> Result<(), Failure> {
        let path = format!("/applications/{}/commands", self.application);
        loop {
            match self.send(self.authorized(Method::PUT, &path).json(commands), None).await {
                Err(Failure::Limited(wait)) => tokio::time::sleep(wait).await,
                result => return result.map(drop),
            }
        }
    }

    /// An interaction's first response.
    pub async fn callback(
        &self,
        interaction: RequestId,
        token: &str,
        kind: u8,
        payload: Payload,
    ) -> Result<(), Failure> {
        let request = self.request(Method::POST, &format!("/interactions/{interaction}/{token}/callback"));
        let json = if payload.json.is_null() {
            json!({ "type": kind })
        } else {
            json!({ "type": kind, "data": payload.json })
        };
        self.send(body(request, Payload { json, ..payload }), None).await.map(drop)
    }

    pub async fn follow_up(&self, token: &str, payload: Payload) -> Result<(), Failure> {
        let request = self.request(Method::POST, &format!("/webhooks/{}/{token}", self.application));
        self.send(body(request, payload), None).await.map(drop)
    }

    pub async fn original(&self, token: &str) -> Result<MessageId, Failure> {
        id(&self.send(self.to_original(Method::GET, token), None).await?).map(MessageId)
    }

    pub async fn is_thinking(&self, token: &str) -> Result<bool, Failure> {
        let message = self.send(self.to_original(Method::GET, token), None).await?;
        Ok(message["flags"].as_u64().is_some_and(|flags| flags & MessageFlags::LOADING.bits() != 0))
    }

    pub async fn edit_original(&self, token: &str, payload: Payload) -> Result<MessageId, Failure> {
        id(&self.send(body(self.to_original(Method::PATCH, token), payload), None).await?).map(MessageId)
    }

    pub async fn delete_original(&self, token: &str) -> Result<(), Failure> {
        self.send(self.to_original(Method::DELETE, token), None).await.map(drop)
    }

    /// Posts once for each nonce, however often it is tried.
    pub async fn post(
        &self,
        channel: ChannelId,
        nonce: &str,
        mut payload: Payload,
    ) -> Result<MessageId, Failure> {
        (payload.json["nonce"], payload.json["enforce_nonce"]) = (nonce.into(), true.into());
        id(&self.in_channel(Method::POST, channel, "", Some(payload)).await?).map(MessageId)
    }

    pub async fn edit(
        &self,
        channel: ChannelId,
        message: MessageId,
        payload: Payload,
    ) -> Result<MessageId, Failure> {
        self.in_channel(Method::PATCH, channel, &format!("/{message}"), Some(payload)).await.map(|_| message)
    }

    pub async fn delete(&self, channel: ChannelId, message: MessageId) -> Result<(), Failure> {
        self.in_channel(Method::DELETE, channel, &format!("/{message}"), None).await.map(drop)
    }

    /// An attachment's bytes. `None` for one that is over `most`, or on a host that is not Discord's.
    pub async fn download(&self, url: &str, most: usize) -> Result<Option<Vec<u8>>, Failure> {
        let is_cdn =
            |url: &Url| url.scheme() == "https" && url.host_str().is_some_and(|host| CDN.contains(&host));
        let is_ours = |url: &Url| {
            Url::parse(&self.origin).is_ok_and(|ours| self.origin != API && ours.origin() == url.origin())
        };
        let Some(url) = Url::parse(url).ok().filter(|url| is_cdn(url) || is_ours(url)) else {
            return Ok(None);
        };
        let mut response = self.client.get(url).timeout(DOWNLOAD_TIMEOUT).send().await?;
        let (whole, mut bytes) = (response.status() == StatusCode::OK, Vec::new());
        while let Some(chunk) = response.chunk().await?.filter(|_| whole && bytes.len() <= most) {
            bytes.extend_from_slice(&chunk);
        }
        Ok((whole && bytes.len() <= most).then_some(bytes))
    }

    async fn in_channel(
        &self,
        method: Method,
        channel: ChannelId,
        rest: &str,
        payload: Option<Payload>,
    ) -> Result<Value, Failure> {
        let bucket = (method.clone(), channel);
        tokio::time::sleep(self.limits.book(&bucket, Instant::now()).map_err(Failure::Limited)?).await;
        let request = self.authorized(method, &format!("/channels/{channel}/messages{rest}"));
        self.send(if let Some(payload) = payload { body(request, payload) } else { request }, Some(&bucket))
            .await
    }

    async fn send(&self, request: RequestBuilder, bucket: Option<&Bucket>) -> Result<Value, Failure> {
        let response = request.send().await?;
        let status = response.status();
        let reset = header(&response, "x-ratelimit-reset-after").or_else(|| header(&response, "retry-after"));
        let exhausted = header(&response, "x-ratelimit-remaining") == Some(0.0);
        let answer: Value = serde_json::from_slice(&response.bytes().await?).unwrap_or_default();
        let wait = Duration::from_secs_f64(
            answer["retry_after"].as_f64().or(reset).unwrap_or(1.0).clamp(0.05, 3600.0),
        );
        let limited = status == StatusCode::TOO_MANY_REQUESTS;
        if bucket.is_some() && (limited || exhausted) {
            self.limits.block(bucket.filter(|_| answer["global"] != true), Instant::now() + wait);
        }
        match answer["code"].as_u64().unwrap_or(0) {
            _ if status.is_success() => Ok(answer),
            code if limited && code != 30046 => Err(Failure::Limited(wait)),
            code => Err(Failure::Refused {
                status,
                code,
                message: answer["message"].as_str().unwrap_or_default().to_owned(),
            }),
        }
    }

    fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.client.request(method, format!("{}/api/v10{path}", self.origin))
    }

    fn authorized(&self, method: Method, path: &str) -> RequestBuilder {
        self.request(method, path).header("authorization", &self.authorization)
    }

    fn to_original(&self, method: Method, token: &str) -> RequestBuilder {
        self.request(method, &format!("/webhooks/{}/{token}/messages/@original", self.application))
    }
}

fn body(request: RequestBuilder, Payload { json, files }: Payload) -> RequestBuilder {
    if files.is_empty() {
        return request.json(&json);
    }
    let mut form = Form::new().text("payload_json", json.to_string()).percent_encode_noop();
    for (index, file) in files.into_iter().enumerate() {
        form = form.part(format!("files[{index}]"), Part::bytes(file.bytes).file_name(file.name));
    }
    request.multipart(form)
}

fn header(response: &Response, name: &str) -> Option<f64> {
    response.headers().get(name)?.to_str().ok()?.parse().ok().filter(|number: &f64| number.is_finite())
}

fn id(object: &Value) -> Result<u64, Failure> {
    object["id"].as_str().and_then(|id| id.parse().ok()).ok_or(Failure::Shape)
}
