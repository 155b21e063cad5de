//! CPU time, which other work on the machine disturbs far less than it does wall time.

use std::{
    fs,
    hint::black_box,
    process::{Command, Output},
    time::Duration,
};

use anyhow::Result;
use cpu_time::ThreadTime;
use tempfile::NamedTempFile;
use wait4::Wait4;

pub fn now() -> Duration {
    ThreadTime::now().as_duration()
}

pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = now();
    let result = black_box(work());
    (result, now() - start)
}

/// It prints to files, which unlike pipes cannot fill up while we wait.
pub fn timed_process(command: &mut Command) -> Result<(Output, Duration)> {
    let (stdout, stderr) = (NamedTempFile::new()?, NamedTempFile::new()?);
    let used = command.stdout(stdout.reopen()?).stderr(stderr.reopen()?).spawn()?.wait4()?;
    let output = Output { status: used.status, stdout: fs::read(stdout)?, stderr: fs::read(stderr)? };
    Ok((output, used.rusage.utime + used.rusage.stime))
}
