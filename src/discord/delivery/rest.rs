//! Calls to Discord's REST API. serenity's own lose a 429's headers, and an update's picture.

use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use jiff::SignedDuration;
use reqwest::multipart::{Form, Part};
use reqwest::{Client, Method, RequestBuilder, Response, StatusCode, Url};
use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::MessageFlags;
use tokio::time::Instant;

use super::failure::Failure;
use super::limits::{Bucket, Identifies, Limits};
use crate::discord::message::Payload;
use crate::discord::monitor::METRICS;
use crate::discord::{Config, Error};
use crate::play::Clock;
use crate::store::{ChannelId, MessageId, RequestId, UserId};

const API: &str = "https://discord.com";
const CDN: [&str; 2] = ["cdn.discordapp.com", "media.discordapp.net"];
/// Discord wants a URL in the user agent. Without the operator's, it gets that of the bot's Discord library.
const LIBRARY_URL: &str = "https://github.com/serenity-rs/serenity";
const TIMEOUT: Duration = Duration::from_secs(10);
const DOWNLOAD_TIMEOUT: Duration = Duration::from_mins(1);
/// Discord's three seconds, less a margin.
const FIRST_RESPONSE_LIMIT: Duration = Duration::from_millis(2800);
/// How long a start waits out Discord's own failures.
const START_PATIENCE: Duration = Duration::from_mins(10);
/// A burst opens hundreds of connections, and each keeps its buffers.
const IDLE_CONNECTIONS: usize = 64;

/// The kinds of an interaction's first response.
#[derive(Clone, Copy, PartialEq)]
pub enum ResponseKind {
    Message = 4,
    DeferredMessage = 5,
    DeferredUpdate = 6,
    Update = 7,
    Choices = 8,
    Modal = 9,
}

#[derive(serde::Deserialize)]
pub struct Gateway {
    pub url: String,
    /// How many Discord wants.
    pub shards: u32,
    session_start_limit: Option<Identifies>,
}

impl Gateway {
    /// Waits before some shards log in, if the day's logins would not last otherwise.
    pub async fn save_logins(&self, shards: u32) {
        let wait = self.session_start_limit.map(|left| left.back_off(shards)).unwrap_or_default();
        if !wait.is_zero() {
            tracing::warn!(
                ?wait,
                "the bot has logged in very often today, and waits so as not to use up its logins"
            );
            tokio::time::sleep(wait).await;
        }
    }
}

pub struct Rest {
    pub client: Client,
    pub application: u64,
    /// Whether the operator lets users install the bot on their accounts.
    pub allows_users: bool,
    origin: String,
    authorization: String,
    limits: Limits,
    clock: Clock,
}

impl Rest {
    /// Checks the token by asking whose it is. From then on, `clock` follows Discord's.
    pub async fn connect(config: &Config, clock: Clock) -> Result<Self, Error> {
        let token = config.token.trim().trim_start_matches("Bot ");
        if !token.chars().all(|c| c.is_ascii_graphic()) {
            return Err(Error::Token);
        }
        let url = config.links.support.as_deref().and_then(|url| Url::parse(url).ok());
        let client = Client::builder()
            .user_agent(format!(
                "DiscordBot ({}, {}) tilesleuth",
                url.as_ref().map_or(LIBRARY_URL, Url::as_str),
                env!("CARGO_PKG_VERSION")
            ))
            .timeout(TIMEOUT)
            .pool_max_idle_per_host(IDLE_CONNECTIONS)
            .redirect(reqwest::redirect::Policy::none());
        let origin = config.api_url.as_deref().unwrap_or(API).trim_end_matches('/').to_owned();
        let local = Url::parse(&origin)
            .is_ok_and(|url| matches!(url.host_str(), Some("127.0.0.1" | "localhost" | "[::1]")));
        let client = if local { client.no_proxy() } else { client }
            .build()
            .map_err(|error| Error::Unreachable(error.into()))?;
        let authorization = format!("Bot {token}");
        let rest = Self {
            client,
            application: 0,
            allows_users: false,
            origin,
            authorization,
            limits: Limits::default(),
            clock,
        };
        match rest
            .at_start(|| rest.authorized(Method::GET, "/applications/@me"))
            .await
            .and_then(|app| Ok((id(&app)?, app["integration_types_config"].get("1").is_some())))
        {
            Ok((application, allows_users)) => Ok(Self { application, allows_users, ..rest }),
            Err(Failure::Refused { status: StatusCode::UNAUTHORIZED, .. }) => Err(Error::Token),
            Err(failure) => Err(Error::Unreachable(failure)),
        }
    }

    pub async fn gateway(&self) -> Result<Gateway, Failure> {
        let gateway = self.at_start(|| self.authorized(Method::GET, "/gateway/bot")).await?;
        serde_json::from_value(gateway).map_err(|_| Failure::Shape)
    }

    pub async fn register(&self, commands: &(impl Serialize + Sync)) -> Result<(), Failure> {
        let path = format!("/applications/{}/commands", self.application);
        self.at_start(|| self.authorized(Method::PUT, &path).json(commands)).await.map(drop)
    }

    /// An interaction's first response, tried again for as long as Discord would take it.
    pub async fn respond(
        &self,
        interaction: RequestId,
        token: &str,
        kind: ResponseKind,
        payload: &Payload,
        arrived: Instant,
    ) -> Result<(), Failure> {
        let mut json = json!({ "type": kind as u8 });
        if !payload.json.is_null() {
            json["data"] = payload.json.clone();
        }
        let (path, payload) = (
            format!("/interactions/{interaction}/{token}/callback"),
            Payload { json, files: payload.files.clone() },
        );
        let send = || self.send(body(self.request(Method::POST, &path), payload.clone()), None);
        self.retry(arrived + FIRST_RESPONSE_LIMIT, Failure::is_temporary, send).await.map(drop)
    }

    /// Makes a call again, with waits that double or that Discord names, while `wanted` and until a time.
    pub async fn retry<T, F: Future<Output = Result<T, Failure>>>(
        &self,
        until: Instant,
        wanted: fn(&Failure) -> bool,
        call: impl FnMut() -> F,
    ) -> Result<T, Failure> {
        let waits = ExponentialBuilder::new().with_min_delay(Duration::from_millis(100)).without_max_times();
        let in_time = |failure: &Failure, usual: Option<Duration>| {
            let wait = if let Failure::Limited(named) = failure { *named } else { usual? };
            (Instant::now() + wait < until).then_some(wait)
        };
        let is_safe =
            |failure: &Failure| wanted(failure) && !self.limits.is_near_ban(std::time::Instant::now());
        call.retry(waits).when(is_safe).adjust(in_time).await
    }

    pub async fn follow_up(&self, token: &str, payload: Payload) -> Result<MessageId, Failure> {
        let request = self.request(Method::POST, &format!("/webhooks/{}/{token}", self.application));
        id(&self.send(body(request, payload), None).await?).map(MessageId)
    }

    /// Edits an interaction's answer, or one of its follow-ups.
    pub async fn edit_by_token(
        &self,
        token: &str,
        message: MessageId,
        payload: Payload,
    ) -> Result<MessageId, Failure> {
        let request = self
            .request(Method::PATCH, &format!("/webhooks/{}/{token}/messages/{message}", self.application));
        self.send(body(request, payload), None).await.map(|_| message)
    }

    /// The channel of a user's DM with the bot.
    pub async fn open_dm(&self, user: UserId) -> Result<ChannelId, Failure> {
        // All of these share one allowance, as if they were posts in one channel.
        let bucket = (Method::POST, ChannelId(0));
        tokio::time::sleep(self.limits.book(&bucket, std::time::Instant::now()).map_err(Failure::Limited)?)
            .await;
        let request = self.authorized(Method::POST, "/users/@me/channels");
        id(&self.send(request.json(&json!({ "recipient_id": user.to_string() })), None).await?).map(ChannelId)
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

    /// A host that cannot be reached at all is more likely a wrong setting than an outage, and is not waited for.
    async fn at_start(&self, request: impl Fn() -> RequestBuilder) -> Result<Value, Failure> {
        let send = || async {
            self.send(request(), None).await.inspect_err(|failure| {
                if failure.asks_for_retry() {
                    tracing::warn!(%failure, "Discord failed a request; trying again");
                }
            })
        };
        self.retry(Instant::now() + START_PATIENCE, Failure::asks_for_retry, send).await
    }

    async fn in_channel(
        &self,
        method: Method,
        channel: ChannelId,
        rest: &str,
        payload: Option<Payload>,
    ) -> Result<Value, Failure> {
        let (bucket, now) = ((method.clone(), channel), std::time::Instant::now());
        self.limits.check(channel, now)?;
        tokio::time::sleep(self.limits.book(&bucket, now).map_err(Failure::Limited)?).await;
        let request = self.authorized(method, &format!("/channels/{channel}/messages{rest}"));
        self.send(if let Some(payload) = payload { body(request, payload) } else { request }, Some(&bucket))
            .await
    }

    async fn send(&self, request: RequestBuilder, bucket: Option<&Bucket>) -> Result<Value, Failure> {
        let (sent, response) = (Instant::now(), request.send().await?);
        let (status, now) = (response.status(), std::time::Instant::now());
        if sent.elapsed() < Duration::from_secs(1) {
            self.follow_time(&response);
        }
        if matches!(status.as_u16(), 401 | 403 | 429) {
            METRICS.invalid_requests.inc();
            self.limits.count_invalid(now);
        }
        if let Some(&(_, channel)) = bucket.filter(|_| status == StatusCode::FORBIDDEN) {
            self.limits.forbid(channel, now);
        }
        let reset = header(&response, "x-ratelimit-reset-after").or_else(|| header(&response, "retry-after"));
        let exhausted = header(&response, "x-ratelimit-remaining") == Some(0.0);
        let answer: Value = serde_json::from_slice(&response.bytes().await?).unwrap_or_default();
        let wait = Duration::from_secs_f64(
            answer["retry_after"].as_f64().or(reset).unwrap_or(1.0).clamp(0.05, 3600.0),
        );
        let limited = status == StatusCode::TOO_MANY_REQUESTS;
        if bucket.is_some() && (limited || exhausted) {
            self.limits.block(bucket.filter(|_| answer["global"] != true), now + wait);
        }
        if status.is_success() {
            Ok(answer)
        } else if limited && answer["code"] != 30046 {
            Err(Failure::Limited(wait))
        } else {
            Err(Failure::refused(status, &answer))
        }
    }

    fn follow_time(&self, response: &Response) {
        let date = response.headers().get("date").map(reqwest::header::HeaderValue::as_bytes);
        if let Some(Ok(time)) =
            date.map(|date| jiff::fmt::rfc2822::DateTimeParser::new().parse_timestamp(date))
        {
            // The header drops the fraction of its second.
            self.clock.synchronise(time + SignedDuration::from_millis(500));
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
    for (index, (name, bytes)) in files.into_iter().enumerate() {
        form = form.part(format!("files[{index}]"), Part::stream(bytes).file_name(name));
    }
    request.multipart(form)
}

fn header(response: &Response, name: &str) -> Option<f64> {
    response.headers().get(name)?.to_str().ok()?.parse().ok().filter(|number: &f64| number.is_finite())
}

fn id(object: &Value) -> Result<u64, Failure> {
    object["id"].as_str().and_then(|id| id.parse().ok()).ok_or(Failure::Shape)
}
