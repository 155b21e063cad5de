use leptos::prelude::*;

/// A page on plain http has `getRandomValues`, and no `randomUUID`.
pub fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes)).expect("random numbers");
    bytes
}

pub fn random_key() -> String {
    format!("{:032x}", u128::from_le_bytes(random_bytes()))
}
