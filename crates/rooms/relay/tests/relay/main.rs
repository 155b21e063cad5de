//! The relay on loopback, over a folder and over NATS.
#![allow(clippy::unwrap_used, reason = "a rig that cannot do its job should fail the test")]

/// Makes two tests of each function that takes a `Backend`.
macro_rules! on_both_backends {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            #[test]
            fn folder() {
                super::$test(crate::rig::Backend::folder());
            }

            #[test]
            #[cfg_attr(not(target_os = "linux"), ignore = "nats-server is installed on Linux only")]
            fn nats() {
                super::$test(crate::rig::Backend::nats());
            }
        }
    )*};
}

#[cfg(target_os = "linux")]
mod child;
#[cfg(target_os = "linux")]
mod cluster;
mod http;
mod limits;
mod nats_server;
mod operation;
mod queues;
mod rig;
mod rooms;
mod shares;
mod socket;
