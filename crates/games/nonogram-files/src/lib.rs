//! Reads and writes nonogram files. Bytes in, bytes out: no I/O.
//!
//! ```
//! use jogak_nonogram_files::{Format, read, write};
//!
//! let sheet = read(b"2x1:1//1", None)?.puzzles.remove(0)?;
//! assert_eq!(write(&sheet, Format::Non), "width 2\nheight 1\n\nrows\n1\n\ncolumns\n1\n0\n");
//! # Ok::<(), jogak_nonogram_files::ReadError>(())
//! ```

mod error;
mod file_puzzle;
mod markup;
mod page;
mod read;
mod text;
mod write;

pub use error::{Cause, ReadError, Warning};
pub use file_puzzle::FilePuzzle;
pub use read::{MAX_BYTES, Reading, read};
pub use text::decode;
pub use write::{Format, POSITION_KEY, report, write};
