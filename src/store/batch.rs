//! Gathers the writes that wait at the same time, so that one transaction commits them all.

use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};

use super::sql::MAX_ROWS;

/// The least time from one batch's start to the next, unless the first filled a statement.
const INTERVAL: Duration = Duration::from_millis(15);

pub struct Batcher<In, Out>(mpsc::UnboundedSender<(In, oneshot::Sender<Out>)>);

impl<In: Send + 'static, Out: Send + 'static> Batcher<In, Out> {
    /// Runs `work` on up to `most` inputs at a time until this is dropped. It returns an output for each, in order.
    pub fn spawn<F>(most: usize, work: impl Fn(Vec<In>) -> F + Send + 'static) -> Self
    where
        F: Future<Output = Vec<Out>> + Send + 'static,
    {
        let (sender, mut receiver) = mpsc::unbounded_channel::<(In, oneshot::Sender<Out>)>();
        tokio::spawn(async move {
            let mut waiting = Vec::new();
            while receiver.recv_many(&mut waiting, most).await > 0 {
                let next = Instant::now() + INTERVAL;
                let (inputs, replies): (Vec<_>, Vec<_>) = waiting.drain(..).unzip();
                let was_full = inputs.len() >= MAX_ROWS;
                // In a task of its own, a panic costs only this batch.
                let outputs = tokio::spawn(work(inputs)).await.unwrap_or_default();
                for (reply, output) in replies.into_iter().zip(outputs) {
                    _ = reply.send(output);
                }
                if !was_full {
                    sleep_until(next).await;
                }
            }
        });
        Self(sender)
    }

    /// The output for one input, or `None` if its batch gave none.
    pub async fn submit(&self, input: In) -> Option<Out> {
        let (reply, output) = oneshot::channel();
        self.0.send((input, reply)).ok()?;
        output.await.ok()
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;

    #[tokio::test]
    async fn waiting_inputs_share_a_batch_and_each_gets_its_own_output() {
        let batcher = Batcher::spawn(MAX_ROWS, async |inputs: Vec<usize>| {
            inputs.iter().map(|&n| (n, inputs.len())).collect()
        });
        let outputs = join_all((0..MAX_ROWS + 3).map(|n| batcher.submit(n))).await;
        let expected = (0..MAX_ROWS + 3).map(|n| Some((n, if n < MAX_ROWS { MAX_ROWS } else { 3 })));
        assert_eq!(outputs, expected.collect::<Vec<_>>());
    }

    #[tokio::test]
    async fn a_batch_that_panics_does_not_stop_the_next() {
        let batcher =
            Batcher::spawn(MAX_ROWS, async |inputs: Vec<u32>| inputs.iter().map(|n| 6 / n).collect());
        assert_eq!(batcher.submit(0).await, None);
        assert_eq!(batcher.submit(2).await, Some(3));
    }
}
