use std::{fmt, str::FromStr};

use crate::{Broken, Id, Key};

/// What follows the `#` of a link. Browsers do not send that part to a server.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Link {
    pub kind: LinkKind,
    pub id: Id,
    pub key: Key,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LinkKind {
    Share,
    Room,
}

impl fmt::Display for Link {
    /// It ends in a letter, since chat apps leave a last dash or underscore out of a link.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.id, self.key, if self.kind == LinkKind::Share { 's' } else { 'r' })
    }
}

impl FromStr for Link {
    type Err = Broken;

    fn from_str(text: &str) -> Result<Self, Broken> {
        let (id, rest) = text.split_at_checked(22).ok_or(Broken)?;
        let (key, kind) = match rest.split_at_checked(22) {
            Some((key, "s")) => (key, LinkKind::Share),
            Some((key, "r")) => (key, LinkKind::Room),
            _ => return Err(Broken),
        };
        Ok(Self { kind, id: id.parse()?, key: key.parse()? })
    }
}
