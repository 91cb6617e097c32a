//! Discord's REST API, as far as a bot of slash commands needs it.

use axum::Json;
use axum::body::Bytes;
use axum::extract::{FromRequest, Multipart, Path, Request, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use jiff::SignedDuration;
use jiff::fmt::rfc2822::DateTimePrinter;
use serde_json::{Value, json};

use super::world::{BOT, EPHEMERAL, Interaction, Message, Refusal, Upload, World};
use super::{Reaction, Standin, limits};

const TOKEN_LIFE: SignedDuration = SignedDuration::from_mins(15);
/// Rate limits as requests per window: for one method in one channel, and for all channels together.
const CHANNEL_RATE_LIMIT: (usize, SignedDuration) = (5, SignedDuration::from_secs(5));
const GLOBAL_RATE_LIMIT: (usize, SignedDuration) = (50, SignedDuration::from_secs(1));

type Answer = Result<Value, Refusal>;

pub async fn serve(State(standin): State<Standin>, Path(path): Path<String>, request: Request) -> Response {
    let (method, config) = (request.method().clone(), standin.config());
    let authorised = request
        .headers()
        .get(header::AUTHORIZATION)
        .is_some_and(|value| *value == format!("Bot {}", config.token));
    let agent = request.headers().get(header::USER_AGENT);
    if !agent.is_some_and(|agent| agent.as_bytes().starts_with(b"DiscordBot (http")) {
        standin.world().problems.push(format!("the user agent {agent:?} has no URL"));
    }
    let Some((body, uploads)) = read(request).await else { return StatusCode::BAD_REQUEST.into_response() };
    let segments: Vec<_> = path.split('/').collect();
    let answer = standin.change(|world| match (method.as_str(), segments.as_slice()) {
        ("POST", ["interactions", _, token, "callback"]) => world.callback(token, &body, uploads),
        (method, ["webhooks", _, token, rest @ ..]) => {
            world.webhook(method, token, rest.last().copied(), &body, uploads)
        }
        _ if !authorised => Err(Refusal::new(401, 0, "401: Unauthorized")),
        ("GET", ["gateway", ..]) => Ok(json!({ "url": config.gateway_url, "shards": 1 })),
        ("GET", ["applications", "@me"]) => {
            Ok(json!({ "id": BOT, "integration_types_config": { "0": {}, "1": {} } }))
        }
        ("POST", ["users", "@me", "channels"]) => Ok(json!({ "id": body["recipient_id"], "type": 1 })),
        ("PUT", ["applications", _, "commands"]) => world.register(&body),
        (method, ["channels", channel, "messages", rest @ ..]) => {
            world.channel(method, channel, rest.first().copied(), &body, uploads)
        }
        _ => Err(Refusal::new(404, 0, "404: Not Found")),
    });
    let date = standin.world().date().map(|date| [(header::DATE, date)]);
    (date, response(answer).await).into_response()
}

async fn response(answer: Answer) -> Response {
    match answer {
        Ok(Value::Null) => StatusCode::NO_CONTENT.into_response(),
        Ok(answer) => Json(answer).into_response(),
        Err(Refusal { status: 0, .. }) => std::future::pending().await,
        Err(Refusal { status, code, text }) => {
            let body =
                json!({ "code": code, "message": text, "retry_after": (status == 429).then_some(1.0) });
            (StatusCode::from_u16(status).unwrap_or_default(), Json(body)).into_response()
        }
    }
}

async fn read(request: Request) -> Option<(Value, Vec<Upload>)> {
    if !request
        .headers()
        .get(header::CONTENT_TYPE)
        .is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/"))
    {
        let bytes = Bytes::from_request(request, &()).await.ok()?;
        return Some((serde_json::from_slice(&bytes).unwrap_or_default(), Vec::new()));
    }
    let (mut form, mut body, mut uploads) =
        (Multipart::from_request(request, &()).await.ok()?, Value::Null, Vec::new());
    while let Some(field) = form.next_field().await.ok()? {
        let (index, name) =
            (field.name()?.replace(|c: char| !c.is_ascii_digit(), ""), field.file_name().map(str::to_owned));
        let bytes = field.bytes().await.ok()?;
        match name {
            Some(name) => uploads.push(Upload { index, name, bytes }),
            None => body = serde_json::from_slice(&bytes).ok()?,
        }
    }
    Some((body, uploads))
}

impl World {
    fn date(&self) -> Option<String> {
        let date = DateTimePrinter::new().timestamp_to_rfc9110_string(&self.clock.now());
        date.ok().filter(|_| self.dates_responses)
    }

    fn register(&mut self, commands: &Value) -> Answer {
        if let Some(fault) = self.registration_faults.pop() {
            return Err(fault);
        }
        self.enforce(limits::commands(limits::list(commands)))?;
        self.commands = limits::list(commands).to_vec();
        Ok(commands.clone())
    }

    fn callback(&mut self, token: &str, body: &Value, uploads: Vec<Upload>) -> Answer {
        let unknown = || Refusal::new(404, 10062, "Unknown interaction");
        let interaction = self.interactions.get(token).ok_or_else(unknown)?;
        if interaction.answered {
            self.problems.push("an interaction was answered twice".to_owned());
            return Err(Refusal::new(400, 40060, "Interaction has already been acknowledged."));
        } else if interaction.sent.elapsed() > self.response_limit {
            return Err(unknown());
        } else if let Some(fault) = self.response_faults.pop() {
            return Err(fault);
        } else if body["type"] == 5 && body["data"]["flags"].as_u64().unwrap_or(0) & !EPHEMERAL != 0 {
            self.problems.push("a deferral has a flag other than the ephemeral one".to_owned());
        }
        let (clicked, data) = (interaction.message.clone(), &body["data"]);
        let (mut original, mut outcome) = (clicked.clone(), None);
        match (interaction.payload["type"].as_u64(), body["type"].as_u64()) {
            (Some(2 | 3 | 5), Some(4)) => {
                let message = self.reply_to(token, data);
                original = Some(self.write(message, data, uploads)?);
                outcome.clone_from(&original);
            }
            (Some(2 | 3 | 5), Some(5)) => {
                let message = Message { loading: true, ..self.reply_to(token, data) };
                original = Some(message.id.clone());
                self.messages.insert(message.id.clone(), message);
            }
            (Some(3 | 5), Some(6)) if clicked.is_some() => {}
            (Some(3 | 5), Some(7)) => {
                outcome = Some(self.write(self.message(clicked.as_deref())?, data, uploads)?)
            }
            (Some(4), Some(8)) => self.enforce(limits::choices(&data["choices"]))?,
            (Some(2 | 3), Some(9)) => self.enforce(limits::modal(data))?,
            _ => self
                .enforce(Err(format!("a response of type {} does not fit its interaction", body["type"])))?,
        }
        let interaction = self.interactions.get_mut(token).ok_or_else(unknown)?;
        let reaction = match body["type"].as_u64() {
            Some(8) => Reaction::Choices(data["choices"].clone()),
            Some(9) => Reaction::Modal(data.clone()),
            _ => Reaction::Message(original.clone()),
        };
        interaction.waiter.take().map(|waiter| waiter.send(reaction));
        (interaction.answered, interaction.message, interaction.outcome) = (true, original, outcome);
        interaction.moment = self.history.as_ref().map_or(0, Vec::len);
        Ok(Value::Null)
    }

    fn webhook(
        &mut self,
        method: &str,
        token: &str,
        target: Option<&str>,
        body: &Value,
        uploads: Vec<Upload>,
    ) -> Answer {
        let interaction = self.interactions.get(token).filter(|interaction| interaction.answered);
        let interaction = interaction.ok_or_else(|| Refusal::new(404, 10015, "Unknown Webhook"))?;
        if self.clock.now() > interaction.clock_time + TOKEN_LIFE {
            return Err(Refusal::new(401, 50027, "Invalid Webhook Token"));
        }
        let original = self.message(interaction.message.as_deref());
        if let Some(fault) = self.token_faults.pop_if(|_| method == "PATCH") {
            return Err(fault);
        }
        let message = match target {
            Some("@original") => original?,
            Some(id) => self.message(Some(id))?,
            // The first follow-up fills a deferred answer.
            None => {
                original.ok().filter(|message| message.loading).unwrap_or_else(|| self.reply_to(token, body))
            }
        };
        let answer = self.apply_method(method, message, body, uploads)?;
        // A follow-up is an interaction's outcome only if it has no other.
        let is_outcome =
            |it: &&mut Interaction| method == "PATCH" || method == "POST" && it.outcome.is_none();
        if let Some(interaction) = self.interactions.get_mut(token).filter(is_outcome) {
            interaction.outcome = answer["id"].as_str().map(str::to_owned);
            interaction.moment = self.history.as_ref().map_or(0, Vec::len);
        }
        Ok(answer)
    }

    fn channel(
        &mut self,
        method: &str,
        channel: &str,
        target: Option<&str>,
        body: &Value,
        uploads: Vec<Upload>,
    ) -> Answer {
        if let Some(fault) = self.faults.pop() {
            return Err(fault);
        } else if self.user_installs.contains(channel) {
            self.problems.push("a channel route was used where only a user install reaches".to_owned());
            return Err(Refusal::new(403, 50001, "Missing Access"));
        }
        for (bucket, (most, window)) in [
            ("all channels".to_owned(), GLOBAL_RATE_LIMIT),
            (format!("{method} {channel}"), CHANNEL_RATE_LIMIT),
        ] {
            let (now, recent) = (self.clock.now(), self.request_times.entry(bucket.clone()).or_default());
            recent.retain(|&sent| now < sent + window);
            if recent.len() >= most {
                self.problems.push(format!("the rate limit of {bucket} was passed"));
                return Err(Refusal::new(429, 0, "You are being rate limited."));
            }
            recent.push(now);
        }

        let nonce = body["nonce"].as_str().filter(|_| body["enforce_nonce"] == true);
        if let Some(posted) = nonce.and_then(|nonce| self.messages.get(self.nonces.get(nonce)?)) {
            return Ok(posted.api_json());
        }
        let message = if target.is_some() { self.message(target)? } else { self.new_message(channel, None) };
        if message.only_for.is_some() || nonce.is_some_and(|nonce| nonce.len() > 25) {
            self.enforce(Err("the channel route takes no ephemeral message, and no long nonce".to_owned()))?;
        }
        self.nonces.extend(nonce.map(|nonce| (nonce.to_owned(), message.id.clone())));
        self.apply_method(method, message, body, uploads)
    }

    fn apply_method(&mut self, method: &str, message: Message, body: &Value, uploads: Vec<Upload>) -> Answer {
        match method {
            "GET" => Ok(message.api_json()),
            "DELETE" => {
                self.delete(&message.id);
                Ok(Value::Null)
            }
            _ => self.write(message, body, uploads).map(|id| self.messages[&id].api_json()),
        }
    }

    fn message(&self, id: Option<&str>) -> Result<Message, Refusal> {
        id.and_then(|id| self.messages.get(id))
            .cloned()
            .ok_or_else(|| Refusal::new(404, 10008, "Unknown Message"))
    }

    /// A blank message in answer to a known interaction.
    fn reply_to(&mut self, token: &str, body: &Value) -> Message {
        let interaction = &self.interactions[token];
        let person = interaction.person.clone();
        let invoked =
            interaction.command.as_ref().map(|command| json!({ "user": person.id, "command": command }));
        let private = body["flags"].as_u64().unwrap_or(0) & EPHEMERAL != 0;
        Message { invoked, ..self.new_message(&person.channel, private.then_some(person.id)) }
    }
}
