//! `/healthz` and `/metrics`.

use std::sync::{Arc, LazyLock, OnceLock};
use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::get;
use prometheus::{Gauge, Histogram, IntCounter, IntCounterVec, IntGaugeVec, TextEncoder};
use prometheus::{
    register_gauge, register_histogram, register_int_counter, register_int_counter_vec,
    register_int_gauge_vec,
};
use tokio::net::TcpListener;

use super::gateway::ShardStatus;
use crate::play::{self, Play};
use crate::store::deadlines::{self, UnderWay};
use crate::store::screens;

const CHECK_TIMEOUT: Duration = Duration::from_secs(2);

pub struct Metrics {
    pub answer_seconds: Histogram,
    pub interactions: IntCounterVec,
    pub errors: IntCounterVec,
    pub invalid_requests: IntCounter,
    games: IntGaugeVec,
    outbox_age: Gauge,
}

pub static METRICS: LazyLock<Metrics> =
    LazyLock::new(|| Metrics::register().expect("each has a name of its own"));

impl Metrics {
    fn register() -> prometheus::Result<Self> {
        let buckets = vec![0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 3.0];
        let errors = register_int_counter_vec!("tilesleuth_errors_total", "Work that failed", &["in"])?;
        for place in ["interaction", "answer", "outbox"] {
            errors.with_label_values(&[place]).reset();
        }
        Ok(Self {
            answer_seconds: register_histogram!(
                "tilesleuth_answer_seconds",
                "Time until Discord has taken an answer or its deferral",
                buckets
            )?,
            interactions: register_int_counter_vec!(
                "tilesleuth_interactions_total",
                "Interactions",
                &["outcome"]
            )?,
            errors,
            invalid_requests: register_int_counter!(
                "tilesleuth_invalid_requests_total",
                "Answers of 401, 403 and 429, which count towards a ban"
            )?,
            games: register_int_gauge_vec!(
                "tilesleuth_games",
                "Games under way, in all processes",
                &["kind"]
            )?,
            outbox_age: register_gauge!(
                "tilesleuth_outbox_age_seconds",
                "How long the oldest screen has been due"
            )?,
        })
    }
}

pub struct Monitor {
    pub play: Arc<Play>,
    /// Set once the shards are started.
    pub shards: OnceLock<Arc<ShardStatus>>,
}

impl Monitor {
    pub async fn serve(self: Arc<Self>, listener: TcpListener) {
        let routes = Router::new().route("/healthz", get(health)).route("/metrics", get(metrics));
        if let Err(error) = axum::serve(listener, routes.with_state(self)).await {
            tracing::error!(%error, "HTTP_ADDR is no longer served");
        }
    }

    async fn update_gauges(&self) -> play::Result<()> {
        let mut db = self.play.store.read().await?;
        let (games, oldest) = (deadlines::under_way(&mut db).await?, screens::earliest_due(&mut db).await?);
        METRICS.games.reset();
        METRICS.games.with_label_values(&["game"]).set(0);
        for UnderWay { kind, count } in games {
            METRICS.games.with_label_values(&[<&str>::from(kind)]).set(count);
        }
        METRICS
            .outbox_age
            .set(oldest.map_or(0.0, |due| self.play.clock.now().duration_since(due).as_secs_f64().max(0.0)));
        Ok(())
    }
}

async fn health(State(monitor): State<Arc<Monitor>>) -> (StatusCode, String) {
    let database = tokio::time::timeout(CHECK_TIMEOUT, monitor.play.store.check_writable()).await;
    let checks =
        [monitor.shards.get().is_some_and(|shards| shards.is_connected()), matches!(database, Ok(Ok(())))];
    let [gateway, database] = checks.map(|well| if well { "ok" } else { "down" });
    let status = if checks == [true; 2] { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    (status, format!("gateway {gateway}\ndatabase {database}\n"))
}

async fn metrics(State(monitor): State<Arc<Monitor>>) -> String {
    LazyLock::force(&METRICS);
    // The counters matter most when the database is down.
    _ = tokio::time::timeout(CHECK_TIMEOUT, monitor.update_gauges()).await;
    TextEncoder::new().encode_to_string(&prometheus::gather()).unwrap_or_default()
}
