//! The page's files, its pictures and texts, and the way to its socket.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::header::{self, HeaderName};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Json, Router, middleware};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use include_dir::{Dir, include_dir};
use tokio::net::TcpListener;

use super::limits::{GREETING_TIME, MESSAGE_BYTES};
use super::{Site, socket};
use crate::locale::{Locale, say};
use crate::render;

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/web/page");

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";
const HEADERS: [(HeaderName, &str); 6] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::REFERRER_POLICY, "no-referrer"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (HeaderName::from_static("cross-origin-opener-policy"), "same-origin"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
    (HeaderName::from_static("x-robots-tag"), "noindex"),
];
/// A picture never changes under its name.
const KEEP_PICTURE: (HeaderName, &str) = (header::CACHE_CONTROL, "max-age=604800");
const REQUEST_BYTES: usize = 16 << 10;
/// A connection that has not become a socket by then gives its place to another.
const CONNECTION_TIME: Duration = Duration::from_mins(1);

/// What the page says by itself.
const TEXTS: [&str; 16] = [
    "touch-connecting",
    "touch-offline",
    "touch-word",
    "touch-send",
    "touch-ask",
    "touch-menu",
    "touch-news",
    "touch-met",
    "touch-unmet",
    "touch-ranks",
    "touch-cards",
    "touch-tiles",
    "touch-time-left",
    "touch-saved",
    "button-back",
    "button-meanings",
];

impl Site {
    /// Under the public URL's path.
    pub fn routes(self: &Arc<Self>) -> Router {
        let folder = self.links.url.path().to_owned();
        let mut routes = Router::new()
            .route(&folder, get(async || file("index.html")))
            .route(&format!("{folder}{{name}}"), get(async |Path(name): Path<String>| file(&name)))
            .route(&format!("{folder}texts/{{language}}"), get(async |Path(tag): Path<String>| texts(&tag)))
            .route(
                &format!("{folder}pictures/{{number}}"),
                get(async |Path(number)| built_in_picture(number)),
            )
            .route(&format!("{folder}uploads/{{*name}}"), get(uploaded_picture))
            .route(&format!("{folder}socket"), get(open_socket));
        if folder != "/" {
            let redirect = Redirect::permanent(&folder);
            routes = routes.route(folder.trim_end_matches('/'), get(async || redirect));
        }
        let add_headers = async |response: Response| (HEADERS, response);
        routes.layer(middleware::map_response(add_headers)).with_state(self.clone())
    }

    /// Serves until `close`. axum's own server has no limit on connections, or on their time.
    pub async fn serve(self: Arc<Self>, mut listener: TcpListener) {
        let (service, mut http) = (TowerToHyperService::new(self.routes()), http1::Builder::new());
        http.timer(TokioTimer::new()).header_read_timeout(GREETING_TIME).max_buf_size(REQUEST_BYTES);
        let accept = async {
            while let Ok(place) = self.limits.http_connections.clone().acquire_owned().await {
                let (stream, _) = axum::serve::Listener::accept(&mut listener).await;
                _ = stream.set_nodelay(true);
                let connection = http.serve_connection(TokioIo::new(stream), service.clone()).with_upgrades();
                tokio::spawn(async move {
                    _ = tokio::time::timeout(CONNECTION_TIME, connection).await;
                    drop(place);
                });
            }
        };
        self.stop.run_until_cancelled(accept).await;
    }
}

fn file(name: &str) -> Response {
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    let headers = [(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, "no-cache")];
    PAGE.get_file(name).map(|file| (headers, file.contents())).ok_or(StatusCode::NOT_FOUND).into_response()
}

fn texts(language: &str) -> Json<BTreeMap<&'static str, String>> {
    Json(TEXTS.into_iter().map(|id| (id, say!(Locale::new(language), id))).collect())
}

fn built_in_picture(number: u64) -> Response {
    let headers = [(header::CONTENT_TYPE, "image/webp"), KEEP_PICTURE];
    render::picture_file(number).map(|webp| (headers, webp)).ok_or(StatusCode::NOT_FOUND).into_response()
}

/// Its name holds its deck's random key, which only those who play the deck are told.
async fn uploaded_picture(State(site): State<Arc<Site>>, Path(name): Path<String>) -> Response {
    match site.play.decks.picture(&name).await {
        Ok(Some(png)) => ([(header::CONTENT_TYPE, "image/png"), KEEP_PICTURE], png.to_vec()).into_response(),
        Ok(None) => StatusCode::NOT_FOUND.into_response(),
        Err(_) => StatusCode::SERVICE_UNAVAILABLE.into_response(),
    }
}

async fn open_socket(
    State(site): State<Arc<Site>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Result<Response, (StatusCode, &'static str)> {
    if headers.get(header::ORIGIN).is_none_or(|origin| *origin != site.links.url.origin()) {
        return Err((StatusCode::FORBIDDEN, "Only the page at PUBLIC_URL may connect."));
    }
    let places =
        [&site.limits.sockets, &site.limits.strange_sockets].map(|limit| limit.clone().try_acquire_owned());
    let [Ok(place), Ok(until_known)] = places else {
        return Err((StatusCode::SERVICE_UNAVAILABLE, "Too many are connected."));
    };
    // The default buffers would take over a gigabyte for 5,000 players.
    let upgrade = upgrade.read_buffer_size(MESSAGE_BYTES).write_buffer_size(0);
    Ok(upgrade.max_message_size(MESSAGE_BYTES).max_frame_size(MESSAGE_BYTES).on_upgrade(
        async move |connection| {
            site.sockets.track_future(socket::serve(&site, connection, until_known)).await;
            drop(place);
        },
    ))
}
