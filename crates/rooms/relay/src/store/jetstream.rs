//! Each record is the one message on the subject `jogak.kept.FOLDER.NAME` of one stream.

use std::collections::BTreeSet;

use async_nats::jetstream::{
    self, Context,
    context::{AccountErrorKind, PublishErrorKind},
    message::PublishMessage,
    stream::{Config, DiscardPolicy, RawMessageErrorKind, Stream},
};
use bytes::Bytes;
use futures_util::TryStreamExt;

use crate::{Limits, StartError, log, nats::Nats, refusal::Refusal};

const STREAM: &str = "JOGAK_KEPT";
const SUBJECTS: &str = "jogak.kept";
/// NATS 2.9 may drop the oldest message of a stream that is all but full, so the relay's own limit must come first.
const SPARE_BYTES: u64 = 64_000_000;

pub(crate) struct JetStream {
    nats: Nats,
    context: Context,
    stream: Stream<()>,
}

impl JetStream {
    pub async fn open(nats: Nats, limits: &Limits) -> Result<Self, StartError> {
        let client = nats.client().map_err(|refusal| StartError::NatsUnreachable(refusal.to_string()))?;
        let context = jetstream::new(client.clone());
        if context.query_account().await.is_err_and(|error| error.kind() == AccountErrorKind::JetStreamUnavailable) {
            return Err(StartError::JetStreamOff);
        }
        let stream = set_up(&context, limits).await.map_err(|error| StartError::Stream(error.to_string()))?;
        Ok(Self { nats, context, stream })
    }

    pub async fn create(&self, folder: &str, name: &str, bytes: Bytes) -> Result<bool, Refusal> {
        self.nats.client()?;
        let message = PublishMessage::build().payload(bytes).expected_last_subject_sequence(0);
        let sent = self.context.send_publish(format!("{SUBJECTS}.{folder}.{name}"), message).await;
        match sent.map_err(failed("store a record"))?.await {
            Err(error) if error.kind() == PublishErrorKind::WrongLastSequence => Ok(false),
            stored => stored.map(|_| true).map_err(failed("store a record")),
        }
    }

    pub async fn read(&self, folder: &str, name: &str) -> Result<Option<Bytes>, Refusal> {
        // A direct get is cheaper, but a replica may answer it with a share that was taken back.
        match self.stream()?.get_last_raw_message_by_subject(&format!("{SUBJECTS}.{folder}.{name}")).await {
            Err(error) if error.kind() == RawMessageErrorKind::NoMessageFound => Ok(None),
            read => read.map(|message| Some(message.payload)).map_err(failed("read a record")),
        }
    }

    pub async fn names(&self, folder: &str) -> Result<BTreeSet<String>, Refusal> {
        self.tokens_after(&format!("{SUBJECTS}.{folder}.")).await
    }

    pub async fn folders(&self) -> Result<BTreeSet<String>, Refusal> {
        self.tokens_after(&format!("{SUBJECTS}.")).await
    }

    pub async fn remove(&self, folder: &str) -> Result<(), Refusal> {
        let purged = self.stream()?.purge().filter(format!("{SUBJECTS}.{folder}.*")).await;
        purged.map(drop).map_err(failed("remove records"))
    }

    pub async fn used_bytes(&self) -> Result<u64, Refusal> {
        Ok(self.stream()?.get_info().await.map_err(failed("describe the stream"))?.state.bytes)
    }

    async fn tokens_after(&self, prefix: &str) -> Result<BTreeSet<String>, Refusal> {
        let subjects = self.stream()?.info_with_subjects(format!("{prefix}>")).await.map_err(failed("list records"))?;
        let token = |subject: &str| Some(subject.strip_prefix(prefix)?.split('.').next()?.to_owned());
        let tokens = subjects.try_filter_map(|(subject, _)| std::future::ready(Ok(token(&subject))));
        tokens.try_collect().await.map_err(failed("list records"))
    }

    fn stream(&self) -> Result<&Stream<()>, Refusal> {
        self.nats.client().map(|_| &self.stream)
    }
}

/// The stream's own limits hold when no relay is running. Whatever else its operator has set, such as replicas, stays.
async fn set_up(context: &Context, limits: &Limits) -> Result<Stream<()>, async_nats::Error> {
    let subjects = vec![format!("{SUBJECTS}.>")];
    let new = Config { name: STREAM.into(), subjects, discard: DiscardPolicy::New, ..Config::default() };
    let present = context.get_or_create_stream(new).await?.cached_info().clone();
    // NATS would meet a lowered limit by dropping shares.
    let max_bytes = limits.disk_bytes.max(present.state.bytes).saturating_add(SPARE_BYTES);
    let max_age = limits.kept_for + limits.transfer_time;
    let duplicate_window = present.config.duplicate_window.min(max_age);
    context
        .update_stream(Config { max_bytes: max_bytes.try_into()?, max_age, duplicate_window, ..present.config })
        .await?;
    Ok(context.get_stream_no_info(STREAM).await?)
}

/// The error's own words may hold a subject, and so an id.
fn failed<E>(task: &'static str) -> impl Fn(E) -> Refusal {
    move |_| {
        log(format_args!("JetStream failed to {task}"));
        Refusal::Unavailable
    }
}
