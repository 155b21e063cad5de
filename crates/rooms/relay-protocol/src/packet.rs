use crate::Broken;

/// A message on a [`Channel`](crate::Channel).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Packet<'a> {
    /// The JSON of the room's own protocol.
    Room(&'a [u8]),
    /// From the host, a request for the same. From a guest, a sign of life.
    Alive,
    /// From the host, just before the first message that names its alias.
    Picture { alias: &'a str, jpeg: &'a [u8] },
    /// From a guest: the aliases, with spaces between, of the pictures that earlier connections brought.
    Has(&'a str),
}

impl<'a> Packet<'a> {
    pub fn to_bytes(self) -> Vec<u8> {
        match self {
            Self::Room(json) => [b"r", json].concat(),
            Self::Alive => b"a".into(),
            Self::Picture { alias, jpeg } => [b"p", alias.as_bytes(), b" ", jpeg].concat(),
            Self::Has(aliases) => [b"h", aliases.as_bytes()].concat(),
        }
    }

    pub fn parse(bytes: &'a [u8]) -> Result<Self, Broken> {
        let text = |bytes| str::from_utf8(bytes).map_err(|_| Broken);
        Ok(match bytes.split_first().ok_or(Broken)? {
            (b'r', json) => Self::Room(json),
            (b'a', []) => Self::Alive,
            (b'p', rest) => {
                let space = rest.iter().position(|&byte| byte == b' ').ok_or(Broken)?;
                Self::Picture { alias: text(&rest[..space])?, jpeg: &rest[space + 1..] }
            }
            (b'h', aliases) => Self::Has(text(aliases)?),
            _ => return Err(Broken),
        })
    }
}
