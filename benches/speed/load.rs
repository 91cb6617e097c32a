use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;

use crate::client::Client;
use crate::players::Players;
use crate::tally::{Cores, Tally};

/// How long the last to arrive get before answers count.
const SETTLING: u64 = 10;
/// A massive round has ten grids of two minutes, so a long run needs more than one.
const ROUND: u64 = 1000;

#[derive(clap::Args)]
pub struct Load {
    /// In one massive round, a word each every 2 s
    #[arg(long, default_value_t = 1000)]
    players: usize,
    /// Of FindItOut, a move each every 2 s
    #[arg(long, default_value_t = 100)]
    games: usize,
    /// All join within so many seconds, and so their grids end as close together
    #[arg(long, default_value_t = 2)]
    arrival: u64,
    /// How long to measure, once all have joined
    #[arg(long, default_value_t = 90)]
    seconds: u64,
    /// In the middle third, so many times the players and games play
    #[arg(long, default_value_t = 1)]
    surge: usize,
    /// One more player sends so many commands a second, which are not counted
    #[arg(long, default_value_t = 0)]
    flood: u32,
}

impl Load {
    pub async fn run(self) {
        let players = Players::open(Client::start().await).await;
        self.drive(&players).await;
        players.client.print_problems();
    }

    /// Plays until it is dropped.
    fn crowd(&self, players: &Arc<Players>, nth: usize) -> JoinSet<()> {
        let (mut crowd, arrival) = (JoinSet::new(), Duration::from_secs(self.arrival));
        crowd.extend((0..self.players).map(|_| players.clone().send_words(arrival)));
        let channels = (1..=self.games).map(|game| nth * self.games + game);
        crowd.extend(channels.map(|channel| players.clone().ask_and_flip(channel, arrival)));
        crowd
    }

    async fn drive(&self, players: &Arc<Players>) {
        let (mut crowd, mut surge) = (self.crowd(players, 0), Vec::new());
        crowd.extend((self.flood > 0).then(|| players.clone().flood(self.flood)));
        let (mut tick, mut second) = (tokio::time::interval(Duration::from_secs(1)), 0);
        tick.tick().await;
        let mut play = async |name: &str, seconds: u64| {
            let cores = Cores::now();
            for _ in 0..seconds {
                tick.tick().await;
                assert!(crowd.try_join_next().is_none(), "a player stopped, so the load is not whole");
                players.client.forget();
                second += 1;
                if second % ROUND == 0 {
                    players.open_round(self.surge * self.games + second as usize).await;
                }
            }
            let mut part = players.client.take_tally();
            let memory = players.client.megabytes("VmRSS");
            println!("{name}: {}, {memory} MB, {}", part.line(seconds), cores.line());
            part
        };

        play("joining", self.arrival + SETTLING).await;
        let (ninth, mut all, cores) = (self.seconds / 9, Tally::default(), Cores::now());
        for part in 1..=9 {
            match part {
                4 => surge.extend((1..self.surge).map(|nth| self.crowd(players, nth))),
                7 => surge.clear(),
                _ => {}
            }
            all.add(play(&format!("part {part}"), ninth).await);
        }
        let peak = players.client.megabytes("VmHWM");
        println!("all {}: {}, at most {peak} MB, {}", all.millis.len(), all.line(9 * ninth), cores.line());
    }
}
