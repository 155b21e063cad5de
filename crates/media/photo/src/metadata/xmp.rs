//! XMP's copy of the turn is not read: editors leave it stale, and viewers ignore it.

use std::collections::HashMap;

use quick_xml::{NsReader, events::Event, name::ResolveResult};

use super::{Facts, Location, angle, date};

const LATITUDE: &str = "http://ns.adobe.com/exif/1.0/GPSLatitude";
const LONGITUDE: &str = "http://ns.adobe.com/exif/1.0/GPSLongitude";
const DATES: [&str; 3] = [
    "http://ns.adobe.com/exif/1.0/DateTimeOriginal",
    "http://ns.adobe.com/photoshop/1.0/DateCreated",
    "http://ns.adobe.com/xap/1.0/CreateDate",
];

pub fn read(packet: &[u8]) -> Facts {
    let found = properties(&String::from_utf8_lossy(packet));
    let degrees = |name| degrees(found.get(name)?);
    Facts {
        location: degrees(LATITUDE).zip(degrees(LONGITUDE)).and_then(|(lat, lon)| Location::new(lat, lon)),
        taken: DATES.iter().find_map(|name| date(found.get(name)?)),
        ..Facts::default()
    }
}

/// `37,34.776N`, `37,34,46.56N`, or a plain number with its sign.
fn degrees(text: &str) -> Option<f64> {
    let numbers = text.trim_end_matches(char::is_alphabetic);
    let parts = numbers.split(',').map(|part| part.trim().parse().ok()).collect::<Option<Vec<f64>>>()?;
    angle(&parts, &text[numbers.len()..])
}

/// The first value of each that we want, whether it is written as an attribute or as an element.
fn properties(xml: &str) -> HashMap<&'static str, String> {
    let wanted = |space: ResolveResult, name: &str| {
        let ResolveResult::Bound(space) = space else { return None };
        [LATITUDE, LONGITUDE].into_iter().chain(DATES).find(|whole| whole.strip_prefix(space.0) == Some(name))
    };
    let (mut reader, mut found, mut open) = (NsReader::from_str(xml), HashMap::new(), None);
    let mut keep = |name: Option<&'static str>, value: &str| {
        if let Some(name) = name {
            found.entry(name).or_insert_with(|| value.trim().to_owned());
        }
    };
    loop {
        match reader.read_event() {
            Ok(Event::Start(tag) | Event::Empty(tag)) => {
                for attribute in tag.attributes().with_checks(false).map_while(Result::ok) {
                    let (space, name) = reader.resolver().resolve_attribute(attribute.key);
                    keep(wanted(space, name.into_inner()), &attribute.value);
                }
                let (space, name) = reader.resolver().resolve_element(tag.name());
                open = wanted(space, name.into_inner());
            }
            Ok(Event::Text(text)) => keep(open.take(), &text),
            Ok(Event::Eof) | Err(_) => return found,
            Ok(_) => open = None,
        }
    }
}
