//! `/healthz` and `/metrics`.

use std::net::TcpListener;
use std::time::Duration;

use tokio::time::{sleep, timeout};

use crate::app::TestApp;

pub struct Monitor {
    /// For `HTTP_ADDR`.
    pub address: String,
}

impl Monitor {
    pub fn new() -> Self {
        Self { address: TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string() }
    }

    /// A page, once it has this status.
    pub async fn get(&self, path: &str, status: u16) -> String {
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        let page = async {
            loop {
                if let Ok(response) = client.get(format!("http://{}/{path}", self.address)).send().await
                    && response.status() == status
                {
                    break response.text().await.unwrap();
                }
                sleep(Duration::from_millis(20)).await;
            }
        };
        timeout(Duration::from_mins(1), page).await.expect(path)
    }

    pub async fn wait_for_metric(&self, line: &str) {
        let shown = async {
            while !self.get("metrics", 200).await.contains(&format!("\ntilesleuth_{line}")) {
                sleep(Duration::from_millis(20)).await;
            }
        };
        timeout(Duration::from_mins(1), shown).await.expect(line);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn health_and_metrics_are_served() {
    let (app, monitor) = (TestApp::without_bot().await, Monitor::new());
    let _bot = app.spawn(&[("HTTP_ADDR", &monitor.address), ("LOG_FORMAT", "json")]).await;
    let ada = app.member("Ada");
    ada.run("finditout solo").await;
    ada.suggestions("magicword rush", "lexicon", "sm").await;
    assert_eq!(monitor.get("healthz", 200).await, "gateway ok\ndatabase ok\n");
    for line in [
        "answer_seconds_count 2",
        "interactions_total{outcome=\"completed\"} 1",
        "games{kind=\"game\"} 1",
        "errors_total{in=\"answer\"} 0",
        "outbox_age_seconds ",
    ] {
        monitor.wait_for_metric(line).await;
    }

    // As on a full disk, the database can be read and takes no write.
    app.execute("ALTER TABLE health_checks RENAME TO full_disk").await;
    assert_eq!(monitor.get("healthz", 503).await, "gateway ok\ndatabase down\n");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_bot_that_has_never_connected_is_not_healthy() {
    let (app, monitor) = (TestApp::without_bot().await, Monitor::new());
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let gateway = format!("ws://{}", silent.local_addr().unwrap());
    let _bot = app.launch(&[("HTTP_ADDR", &monitor.address), ("DISCORD_GATEWAY_URL", &gateway)]);
    assert_eq!(monitor.get("healthz", 503).await, "gateway down\ndatabase ok\n");
}
