//! An XML document as a tree of bounded size. The DOCTYPE is skipped, so nothing is fetched and no
//! entity that it declares is expanded.

use quick_xml::{
    Error, Reader,
    errors::{IllFormedError, SyntaxError},
    events::{BytesStart, Event},
};

use crate::{Cause, ReadError, markup};

/// A puzzle set is five deep.
const MAX_DEPTH: usize = 32;
/// More than the largest file can hold in clues.
const MAX_ELEMENTS: usize = 400_000;

#[derive(Default)]
pub struct Element {
    pub name: String,
    pub line: usize,
    /// With references as they are written, so that trimming spares a space written as one.
    pub text: String,
    attributes: Vec<(String, String)>,
    children: Vec<Element>,
}

impl Element {
    /// The document, as a nameless element around the root.
    pub fn parse(text: &str) -> Result<Self, ReadError> {
        let mut reader = Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        reader.config_mut().allow_dangling_amp = true;
        let (mut current, mut ancestors) = (Self::default(), Vec::new());
        let (mut line, mut counted, mut elements) = (1, 0, 0);
        loop {
            let position = reader.buffer_position() as usize;
            line += text
                .as_bytes()
                .get(counted..position)
                .unwrap_or_default()
                .iter()
                .filter(|&&byte| byte == b'\n')
                .count();
            counted = position;
            match reader.read_event().map_err(|error| cause(&error).at(line))? {
                Event::Start(tag) => {
                    elements += 1;
                    if ancestors.len() == MAX_DEPTH || elements > MAX_ELEMENTS {
                        return Err(Cause::malformed("the XML is too deep or too long for a puzzle").at(line));
                    }
                    let child = Self::open(&tag, line).map_err(|error| cause(&error).at(line))?;
                    ancestors.push(std::mem::replace(&mut current, child));
                }
                Event::End(_) => {
                    let parent = ancestors.pop().ok_or(Cause::NotANonogram)?;
                    let child = std::mem::replace(&mut current, parent);
                    current.children.push(child);
                }
                Event::Text(text) => current.text += &text,
                Event::CData(text) => current.text += &text.replace('&', "&amp;"),
                Event::GeneralRef(name) => current.text.extend(["&", &name, ";"]),
                Event::Eof if ancestors.is_empty() => return Ok(current),
                Event::Eof => return Err(Cause::CutOff.at(text.lines().count())),
                _ => {}
            }
        }
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn children(&self, name: &str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.name == name)
    }

    pub fn child_text(&self, name: &str) -> Option<String> {
        markup::unescape(&self.children(name).next()?.text)
    }

    fn open(tag: &BytesStart, line: usize) -> Result<Self, Error> {
        let mut attributes = Vec::new();
        for attribute in tag.attributes() {
            let attribute = attribute?;
            attributes.push((attribute.key.0.into(), html_escape::decode_html_entities(&attribute.value).into()));
        }
        Ok(Self { name: tag.local_name().into_inner().into(), line, attributes, ..Self::default() })
    }
}

fn cause(error: &Error) -> Cause {
    match error {
        Error::Syntax(SyntaxError::InvalidBangMarkup) => Cause::malformed("`<!` starts no comment, CDATA or DOCTYPE"),
        // Every other fault of syntax is something left open at the end of the input.
        Error::Syntax(_) | Error::IllFormed(IllFormedError::UnclosedReference) => Cause::CutOff,
        // The parser quotes the file, line breaks and all.
        _ => Cause::malformed(error.to_string().replace(char::is_control, " ").chars().take(200).collect::<String>()),
    }
}
