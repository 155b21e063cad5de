use std::fmt;

use jogak_api::RelayFault;
use url::{Host, Url};

/// Where a relay is. It is https, or on this very device, and ends in a slash.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RelayAddress(Url);

impl RelayAddress {
    /// A bare name means https, and on this device http. Of a link, all but the relay's address is dropped.
    pub fn new(typed: &str) -> Result<Self, RelayFault> {
        let typed = typed.trim();
        if !typed.contains("://") {
            return Self::new(&format!("http://{typed}")).or_else(|_| Self::new(&format!("https://{typed}")));
        }
        let mut url = Url::parse(typed).map_err(|_| RelayFault::BadAddress)?;
        let is_loopback = match url.host().ok_or(RelayFault::BadAddress)? {
            Host::Domain(name) => name == "localhost",
            Host::Ipv4(ip) => ip.is_loopback(),
            Host::Ipv6(ip) => ip.is_loopback(),
        };
        match url.scheme() {
            // A password would be in every link.
            _ if url.authority().contains('@') => return Err(RelayFault::BadAddress),
            "https" => {}
            "http" if is_loopback => {}
            "http" => return Err(RelayFault::NotHttps),
            _ => return Err(RelayFault::BadAddress),
        }
        url.set_query(None);
        url.set_fragment(None);
        url.set_path(&format!("{}/", url.path().trim_end_matches('/')));
        Ok(Self(url))
    }
}

impl fmt::Display for RelayAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_https_and_loopback_are_taken() {
        let read = |typed| RelayAddress::new(typed).map(|address| address.to_string());
        for (typed, address) in [
            (" relay.example.org ", "https://relay.example.org/"),
            ("HTTPS://example.org:8443/jogak?a#key", "https://example.org:8443/jogak/"),
            ("http://127.0.0.1:5643", "http://127.0.0.1:5643/"),
            ("127.0.0.1:5643", "http://127.0.0.1:5643/"),
            ("192.168.0.2:5643", "https://192.168.0.2:5643/"),
            ("http://[::1]/", "http://[::1]/"),
            ("http://localhost", "http://localhost/"),
        ] {
            assert_eq!(read(typed).as_deref(), Ok(address));
        }
        for typed in
            ["http://example.org", "http://192.168.0.2", "http://localhost.example.org", "http://127.0.0.1.example.org"]
        {
            assert_eq!(read(typed), Err(RelayFault::NotHttps), "{typed}");
        }
        for typed in [
            "",
            "two words",
            "ftp://example.org",
            "file:///etc",
            "https://me:secret@example.org",
            "http://localhost@example.org",
        ] {
            assert_eq!(read(typed), Err(RelayFault::BadAddress), "{typed}");
        }
    }
}
