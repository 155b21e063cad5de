//! A page to print: the clues round an empty grid, as HTML with a drawing inside.

use jogak_nonogram::{Block, Clue, Clues, Palette};

use crate::{FilePuzzle, markup::escape};

/// A cell's side in the drawing's units.
const CELL: usize = 10;
/// Room for half of the outermost line, on each side.
const EDGE: usize = 1;
const HEAVY_EVERY: usize = 5;

/// With its margins the page is 204 mm by 264 mm at most, which both A4 and Letter hold. A unit is
/// a millimetre, unless the drawing has to shrink.
const STYLE: &str = "\
@page { margin: 12mm }
body { width: 180mm; margin: 0 auto; font: 9pt/4mm sans-serif; color: #000; background: #fff; text-align: center }
h1, p { margin: 0; overflow: hidden; overflow-wrap: anywhere }
h1 { max-height: 16mm; font-size: 16pt; line-height: 8mm }
p { max-height: 12mm }
svg { display: block; max-width: 180mm; max-height: 204mm; margin: 4mm auto }";

pub(crate) fn page(sheet: &FilePuzzle) -> Vec<String> {
    let title = sheet.title.as_deref().map(escape);
    let credits: Vec<String> =
        [&sheet.author, &sheet.copyright, &sheet.license].into_iter().flatten().map(|text| escape(text)).collect();
    let mut lines = vec![
        "<!DOCTYPE html>".into(),
        r#"<meta charset="utf-8">"#.into(),
        format!("<title>{}</title>", title.as_deref().unwrap_or("Jogak")),
        format!("<style>\n{STYLE}\n</style>"),
    ];
    lines.extend(title.map(|title| format!("<h1>{title}</h1>")));
    lines.extend(drawing(&sheet.puzzle));
    lines.extend((!credits.is_empty()).then(|| format!("<p>{}</p>", credits.join(" · "))));
    lines
}

fn drawing(puzzle: &Clues) -> Vec<String> {
    let margin = |clues: &[Clue]| EDGE + CELL * clues.iter().map(|clue| shown(clue).len()).max().unwrap_or(0);
    let (left, top) = (margin(puzzle.rows()), margin(puzzle.columns()));
    let (right, bottom) = (left + CELL * puzzle.width(), top + CELL * puzzle.height());
    let (width, height) = (right + EDGE, bottom + EDGE);

    let mut lines = vec![
        format!(r#"<svg width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}">"#),
        r#"<g stroke="black" stroke-linecap="square">"#.into(),
    ];
    lines.extend(rules(puzzle.width(), |along| format!("M{} {EDGE}V{bottom}", left + along)));
    lines.extend(rules(puzzle.height(), |along| format!("M{EDGE} {}H{right}", top + along)));
    lines.extend(["</g>".into(), r#"<g text-anchor="middle">"#.into()]);
    lines.extend(numbers(puzzle.rows(), puzzle.palette(), |along, back| (left - back, top + along)));
    lines.extend(numbers(puzzle.columns(), puzzle.palette(), |along, back| (left + along, top - back)));
    lines.extend(["</g>".into(), "</svg>".into()]);
    lines
}

fn rules(cells: usize, path: impl Fn(usize) -> String) -> impl Iterator<Item = String> {
    (0..=cells).map(move |index| {
        let weight = if index % HEAVY_EVERY == 0 || index == cells { 0.8 } else { 0.2 };
        format!(r#"<path d="{}" stroke-width="{weight}"/>"#, path(index * CELL))
    })
}

/// `corner` gives a number's top left from how far along the grid it is, and how far back from it.
fn numbers(clues: &[Clue], palette: &Palette, corner: impl Fn(usize, usize) -> (usize, usize)) -> Vec<String> {
    let mut texts = Vec::new();
    for (line, clue) in clues.iter().map(shown).enumerate() {
        for (index, &block) in clue.iter().enumerate() {
            let (x, y) = corner(line * CELL, (clue.len() - index) * CELL);
            let (middle, length, size) = (x + CELL / 2, block.length, size(block, palette));
            let number = format!(r#"<text x="{middle}" y="{}.5" font-size="{size}">{length}</text>"#, y + 7);
            texts.push(if palette.is_plain() || length == 0 {
                number
            } else {
                on_colour(&number, block, palette, (x, y))
            });
        }
    }
    texts
}

fn size(block: Block, palette: &Palette) -> usize {
    match block.length {
        100.. => 5,
        10.. if !palette.is_plain() => 5,
        _ => 7,
    }
}

/// With its colour's letter in a corner, for a printer that has no colour.
fn on_colour(number: &str, block: Block, palette: &Palette, (x, y): (usize, usize)) -> String {
    let (shade, letter) = (palette.rgb(block.colour), block.colour.letter());
    let square = format!(
        r#"<rect x="{x}.4" y="{y}.4" width="9.2" height="9.2" fill="{shade}" stroke="gray" stroke-width=".2"/>"#
    );
    let corner = format!(r#"<text x="{}.6" y="{}.7" font-size="2.6">{letter}</text>"#, x + 1, y + 2);
    format!(r#"<g fill="{}">{square}{number}{corner}</g>"#, shade.contrasting())
}

fn shown(clue: &Clue) -> &[Block] {
    if clue.is_empty() { const { &[Block::plain(0)] } } else { clue }
}
