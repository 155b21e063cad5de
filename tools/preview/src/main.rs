//! `cargo xtask preview`: builds the UI and serves it.

use std::{env, io, net::Ipv4Addr, path::PathBuf, thread};

use anyhow::Context;
use clap::Parser;
use jogak_bundle::{Bundle, Entry};
use jogak_preview::Picker;
use tokio::net::TcpListener;

/// Serve the app to a browser on this machine
///
/// The system's dialogs are stood in for. To choose what the next one picks, or where it saves, type a path
/// on standard input. Several paths on a line are separated by tabs.
#[derive(Parser)]
struct Args {
    /// 0 picks a free one
    #[arg(default_value_t = 0)]
    port: u16,
    /// What the dialogs pick at first
    files: Vec<PathBuf>,
    /// Keep the store in this folder, so that a restart finds it [default: a new, temporary one]
    #[arg(long, value_name = "FOLDER")]
    data: Option<PathBuf>,
}

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let (Args { port, files, data }, picker) = (Args::parse(), Picker::default());
    picker.offer(files);

    let target = env::current_exe()?.ancestors().nth(2).context("the target folder")?.to_owned();
    let out = target.join("preview");
    Bundle { root: PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../.."), target, release: false }
        .write(Entry::App, &out)?;

    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await?;
    println!(
        "http://{}/\nType a path to choose what the next dialog picks, or where it saves.",
        listener.local_addr()?
    );
    let typed = picker.clone();
    thread::spawn(move || {
        for line in io::stdin().lines().map_while(Result::ok) {
            typed.offer(line.split_terminator('\t').map(PathBuf::from).collect());
        }
    });
    let temporary = tempfile::tempdir()?;
    jogak_preview::serve(listener, out, data.unwrap_or_else(|| temporary.path().into()), picker).await
}
