//! `tilesleuth playground`.

use serde_json::json;

use super::{Error, Result, Settings, run};
use crate::playground::{CHANNELS, Person, Standin};
use crate::store::deadlines;

pub const PORT: u16 = 8642;
const DATABASE_URL: &str = "sqlite://tilesleuth-playground.db";

pub async fn run(settings: &Settings, port: u16, language: &str) -> Result<()> {
    let (stop, play) = (run::on_signal()?, settings.play_on(DATABASE_URL).await?);
    let standin =
        Standin::open(port, play.clock.clone()).await.map_err(|cause| Error::Port { port, cause })?;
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

    run::host(&standin.config(), play, stop).await
}
