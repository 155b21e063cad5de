use jogak_api::Fault;
use leptos::prelude::*;

use super::toast;

/// The reply to a call, once it has come. A fault is shown as a toast.
pub fn loaded<T: Send + Sync + 'static>(
    call: impl Future<Output = Result<T, Fault>> + 'static,
) -> ReadSignal<Option<T>> {
    let (reply, set_reply) = signal(None);
    toast::attempt(async move { call.await.map(|value| _ = set_reply.try_set(Some(value))) });
    reply
}
