//! The playground's server, from a browser's side.

use reqwest::StatusCode;
use tilesleuth::internal::play::Clock;
use tilesleuth::internal::playground::Standin;

#[tokio::test]
async fn only_its_own_page_is_answered() {
    let standin = Standin::open(0, Clock::default()).await.unwrap();
    let (url, client) = (standin.url(), reqwest::Client::builder().no_proxy().build().unwrap());
    let page = client.get(&url).send().await.unwrap();
    assert!(page.headers()["content-security-policy"].to_str().unwrap().starts_with("default-src 'self'"));

    for (name, value, status) in [
        ("origin", url.as_str(), StatusCode::OK),
        ("origin", "https://example.com", StatusCode::FORBIDDEN),
        ("origin", "http://127.0.0.1:1", StatusCode::FORBIDDEN),
        ("origin", "null", StatusCode::FORBIDDEN),
        ("host", "example.com", StatusCode::FORBIDDEN),
        ("sec-fetch-site", "cross-site", StatusCode::FORBIDDEN),
    ] {
        let response =
            client.post(format!("{url}/page/upload?name=a")).header(name, value).send().await.unwrap();
        assert_eq!(response.status(), status, "{name}: {value}");
    }
}
