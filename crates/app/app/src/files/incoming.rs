use std::{
    fs::File,
    io::{Cursor, Read},
    sync::mpsc::{Receiver, RecvTimeoutError},
    time::Duration,
};

use jogak_api::Fault;

/// Enough to tell every kind of file that we open.
const HEAD_BYTES: u64 = 4096;
const CANCEL_POLL_INTERVAL: Duration = Duration::from_millis(50);

/// A file whose first bytes have been read. It may be a pipe, so it is never rewound.
pub(crate) struct Incoming {
    head: Vec<u8>,
    rest: File,
}

impl Incoming {
    /// Waits for the file to open. `None` if the user cancels first.
    pub fn wait_for(
        file: &Receiver<Result<File, Fault>>,
        is_cancelled: impl Fn() -> bool,
    ) -> Result<Option<Self>, Fault> {
        loop {
            match file.recv_timeout(CANCEL_POLL_INTERVAL) {
                Ok(file) => return Self::new(file?).map(Some),
                Err(RecvTimeoutError::Timeout) if is_cancelled() => return Ok(None),
                Err(RecvTimeoutError::Timeout) => {}
                Err(error) => return Err(Fault::internal(error)),
            }
        }
    }

    fn new(rest: File) -> Result<Self, Fault> {
        let mut head = Vec::new();
        (&rest).take(HEAD_BYTES).read_to_end(&mut head).map_err(Fault::unreadable)?;
        Ok(Self { head, rest })
    }

    pub fn head(&self) -> &[u8] {
        &self.head
    }

    /// From the first byte.
    pub fn reader(self) -> impl Read {
        Cursor::new(self.head).chain(self.rest)
    }

    /// Reads it all, unless it is over the limit.
    pub fn read(self, limit: u64) -> Result<Vec<u8>, Fault> {
        let too_large = Fault::TooManyBytes { limit_megabytes: limit / 1_000_000 };
        let length = self.rest.metadata().map_or(0, |metadata| metadata.len());
        if length > limit {
            return Err(too_large);
        }
        // A pipe states no length, so the read is bounded too.
        let mut bytes = Vec::with_capacity(length as usize);
        self.reader().take(limit + 1).read_to_end(&mut bytes).map_err(Fault::unreadable)?;
        if bytes.len() as u64 > limit { Err(too_large) } else { Ok(bytes) }
    }
}
