use std::net::SocketAddr;

use jogak_api::{Fault, Interface, Invite, Qr};
use qrcodegen::{QrCode, QrCodeEcc};
use subtle::ConstantTimeEq;

const CODE_DIGITS: usize = 6;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Secrets {
    pub token: String,
    /// Short enough to type. It buys the token, and wrong ones are rate-limited.
    pub code: String,
}

impl Secrets {
    pub fn random() -> Self {
        let code = (0..CODE_DIGITS).map(|_| rand::random_range('0'..='9')).collect();
        Self { token: format!("{:032x}", rand::random::<u128>()), code }
    }

    pub(crate) fn admits(&self, token: &str) -> bool {
        self.token.as_bytes().ct_eq(token.as_bytes()).into()
    }

    pub(crate) fn token_for(&self, typed: &str) -> Option<&str> {
        let digits: Vec<u8> = typed.bytes().filter(u8::is_ascii_digit).collect();
        bool::from(self.code.as_bytes().ct_eq(&digits)).then_some(&self.token)
    }

    pub(crate) fn invite(&self, address: SocketAddr, interfaces: Vec<Interface>) -> Result<Invite, Fault> {
        // In the fragment, the token stays out of requests for the page, and so out of logs.
        let url = format!("http://{address}/#{}", self.token);
        let code = QrCode::encode_text(&url, QrCodeEcc::Medium).map_err(Fault::internal)?;
        let side = code.size();
        let dark = (0..side * side).filter(|module| code.get_module(module % side, module / side));
        let qr = Qr { side: side as usize, dark: dark.map(|module| module as usize).collect() };
        Ok(Invite { url, qr, address, code: self.code.clone(), interfaces })
    }
}
