//! `tilesleuth playground`.

use std::net::Ipv4Addr;

use serde_json::json;
use tokio::net::TcpListener;

use super::{Error, Result, Settings, run};
use crate::discord::Config;
use crate::playground::{CHANNELS, Person, Standin};
use crate::store::deadlines;
use crate::web::{Links, Site};

pub const PORT: u16 = 8642;
const DATABASE_URL: &str = "sqlite://tilesleuth-playground.db";

pub async fn run(settings: &Settings, port: u16, language: &str) -> Result<()> {
    let (stop, play) = (run::on_signal()?, settings.play_on(DATABASE_URL, true).await?);
    let listener =
        TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await.map_err(|cause| Error::Port { port, cause })?;
    let url = format!("http://{}/touch/", listener.local_addr()?).parse().expect("an address makes a URL");
    let links = Links::open(&play, url).await?;
    let site = Site::start(play.clone(), links.clone());
    let standin = Standin::serve(listener, play.clock.clone(), site.routes())?;
    // The ids are fixed, so that games and lexicons outlast a restart.
    let person = |(id, name, admin): (&str, &str, bool)| Person {
        id: id.to_owned(),
        name: name.to_owned(),
        server: "200000000000000001".to_owned(),
        channel: CHANNELS[0].id.to_owned(),
        admin,
        locale: language.to_owned(),
    };
    standin.world().people = [
        ("400000000000000001", "Amber", true),
        ("400000000000000002", "Teal", true),
        ("400000000000000003", "Plum", false),
        ("400000000000000004", "Moss", false),
    ]
    .map(person)
    .into();
    language.clone_into(&mut standin.world().locale);
    let under_way = deadlines::seats(&mut play.store.read().await?).await?;
    standin.world().running = under_way
        .into_iter()
        .map(|seat| json!({ "kind": seat.kind, "user": seat.user.to_string(), "channel": seat.channel.to_string() }))
        .collect();
    println!("The playground is at {} (Ctrl-C ends it)", standin.url());

    run::host(&Config { touch: Some(links), ..standin.config() }, play, Some(site), stop).await
}
