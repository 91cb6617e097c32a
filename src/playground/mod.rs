//! A stand-in for Discord on loopback, and a web page to play on it. The end-to-end tests use it too.

mod gateway;
mod limits;
mod page;
mod people;
mod rest;
mod world;

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::Router;
use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get};
use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tokio::sync::watch;

pub use self::page::CHANNELS;
pub use self::people::{Act, ActError, Person, Reaction};
pub use self::world::{Message, Refusal, World};
use crate::discord::Config;
use crate::play::Clock;

#[derive(Clone)]
pub struct Standin {
    address: SocketAddr,
    world: Arc<Mutex<World>>,
    changes: watch::Sender<()>,
}

impl Standin {
    /// Serves until the runtime ends. Port 0 takes any that is free.
    pub async fn open(port: u16, clock: Clock) -> std::io::Result<Self> {
        Self::serve(TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await?, clock, Router::new())
    }

    /// Like `open`, with `other` routes that do their own checks.
    pub fn serve(listener: TcpListener, clock: Clock, other: Router) -> std::io::Result<Self> {
        let address = listener.local_addr()?;
        let world = Arc::new(Mutex::new(World::new(clock, format!("http://{address}"))));
        let standin = Self { address, world, changes: watch::Sender::new(()) };
        let router = Router::new()
            .route("/api/v10/{*path}", any(rest::serve))
            .route("/ws", get(gateway::serve))
            .merge(page::routes())
            .layer(DefaultBodyLimit::max(2 * limits::FILE))
            .layer(middleware::from_fn_with_state(standin.clone(), guard))
            .with_state(standin.clone())
            .merge(other);
        let listener = listener.tap_io(|socket| _ = socket.set_nodelay(true));
        tokio::spawn(async move { axum::serve(listener, router).await });
        Ok(standin)
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    /// The configuration that connects a bot to this stand-in.
    pub fn config(&self) -> Config {
        let token = self.world().token.clone();
        Config {
            token,
            api_url: Some(self.url()),
            gateway_url: Some(format!("ws://{}/ws", self.address)),
            ..Config::default()
        }
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Changes the world, and wakes whoever watches it.
    pub fn change<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let result = change(&mut self.world());
        self.changes.send_replace(());
        result
    }

    /// Waits until `find` finds something.
    pub async fn until<T>(&self, mut find: impl FnMut(&World) -> Option<T>) -> T {
        let mut changes = self.changes.subscribe();
        loop {
            if let Some(found) = find(&self.world()) {
                return found;
            }
            _ = changes.changed().await;
        }
    }
}

/// Whether a request is from the playground's page or a local program, and not from another site's page
/// or through DNS rebinding.
fn is_own_request(request: &Request, port: u16) -> bool {
    let header = |name: &str| request.headers().get(name).map(|value| value.to_str().unwrap_or("?"));
    let host = header("host")
        .filter(|host| ["127.0.0.1", "localhost"].iter().any(|name| *host == format!("{name}:{port}")));
    let own_origin = header("origin").is_none_or(|origin| origin.strip_prefix("http://") == host);
    let own_site = header("sec-fetch-site").is_none_or(|site| matches!(site, "same-origin" | "none"))
        || request.uri().path() == "/";
    host.is_some() && own_origin && own_site
}

async fn guard(State(standin): State<Standin>, request: Request, next: Next) -> Response {
    if !is_own_request(&request, standin.address.port()) {
        return (StatusCode::FORBIDDEN, "The playground answers only its own page.").into_response();
    }
    let mut response = next.run(request).await;
    let policy = HeaderValue::from_static("default-src 'self'; frame-ancestors 'none'");
    response.headers_mut().insert(header::CONTENT_SECURITY_POLICY, policy);
    response.headers_mut().insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}
