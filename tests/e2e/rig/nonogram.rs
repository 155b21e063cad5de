//! Plays a nonogram from what the page shows.

use std::path::Path;

use anyhow::Result;
use image::{Rgb, RgbImage};
use jogak_nonogram::{Board, Clues, Colour, Mark, Palette, Spot};
use jogak_nonogram_files::{FilePuzzle, Format};

use super::{Browser, Page, Point};

/// The picture of the lesson.
pub fn heart() -> Result<Board> {
    Ok(Board::from_rows(&[".#.#.", "#####", "#####", ".###.", "..#.."])?)
}

/// That of the lesson in colour.
pub fn tulip() -> Result<Board> {
    Ok(Board::from_rows(&["colours #fffbf3 #d62828 #3a9a48", "a.a.a", "aaaaa", ".aaa.", "b.b.b", ".bbb."])?)
}

pub fn write_nonogram(path: &Path, picture: &Board) -> Result<()> {
    Ok(std::fs::write(path, jogak_nonogram_files::write(&FilePuzzle::new(Clues::of(picture)?), Format::Non))?)
}

/// A photo that makes a clear nonogram.
pub fn write_pyramid(path: &Path) -> Result<()> {
    let pixel =
        |x: u32, y: u32| Rgb(if x.abs_diff(200) + 60 < y && y < 270 { [150, 110, 50] } else { [130, 190, 240] });
    Ok(RgbImage::from_fn(400, 300, pixel).save(path)?)
}

/// A house with a roof and a door, for one in colour.
pub fn write_house(path: &Path) -> Result<()> {
    let pixel = |x: u32, y: u32| match (x.abs_diff(200), y) {
        (..30, 190..270) => Rgb([40, 40, 60]),
        (..90, 140..270) => Rgb([250, 210, 70]),
        (across, 30..140) if across + 30 < y => Rgb([200, 40, 40]),
        _ => Rgb([170, 215, 245]),
    };
    Ok(RgbImage::from_fn(400, 300, pixel).save(path)?)
}

impl Page {
    /// On the form of a 4:3 photo. Gives the solution.
    pub async fn choose_small_nonogram(&self) -> Result<Board> {
        self.has(".preview").await?;
        self.press("Nonogram").await?;
        self.press("Black and white").await?;
        self.sees("30×23").await?;
        self.until("(document.querySelector('.slider input').focus(), true)").await?;
        self.keys(&"\u{e012}".repeat(18)).await?;
        self.sees("12×9").await?;
        self.pixels(".sketch .sketch-paper").await
    }

    /// The left, top, width and height of the window of visible cells.
    pub async fn paper(&self) -> Result<(f64, f64, f64, f64)> {
        self.until("document.querySelector('.grid-paper')?.offsetWidth > 20").await?;
        self.read("(r => [r.x, r.y, r.width, r.height])(document.querySelector('.grid-paper').getBoundingClientRect())")
            .await
    }

    /// On a board that is not zoomed.
    pub async fn cell(&self, picture: &Board, spot: Spot) -> Result<Point> {
        Ok(self.centres(picture).await?(spot))
    }

    /// The picture that an element shows as pixels.
    pub async fn pixels(&self, selector: &str) -> Result<Board> {
        self.has(&format!("{selector} .pixels")).await?;
        let script = format!(
            "(svg => [svg.viewBox.baseVal.width, svg.viewBox.baseVal.height, [...svg.children].map(path => path.getAttribute('d')), \
             [svg.getAttribute('color'), ...[...svg.children].map(path => path.getAttribute('fill'))].join(' ')])\
             (document.querySelector('{selector} .pixels'))"
        );
        let (width, height, paths, palette): (f64, f64, Vec<String>, String) = self.read(&script).await?;
        let mark = |Spot { row, col }| {
            let layer = paths.iter().position(|path| path.contains(&format!("M{col} {row}h")));
            layer.map_or(Mark::Unknown, |layer| Mark::Filled(Colour::ALL[layer]))
        };
        let palette = if paths.len() > 1 { palette.parse()? } else { Palette::PLAIN };
        Ok(Board::from_fn(width as usize, height as usize, mark).in_palette(palette))
    }

    /// Draws each run of these rows with one stroke, in a game that is `made` strokes old.
    pub async fn draw(&self, picture: &Board, rows: impl Iterator<Item = usize>, mut made: u32) -> Result<u32> {
        for stroke in self.strokes(picture, rows).await? {
            self.mouse(&stroke).await?;
            made += 1;
            self.counts_moves(made).await?;
        }
        Ok(made)
    }

    /// From end to end of each run in these rows.
    pub async fn strokes(&self, picture: &Board, rows: impl Iterator<Item = usize>) -> Result<Vec<[Point; 2]>> {
        let (centre, mut strokes) = (self.centres(picture).await?, Vec::new());
        for row in rows {
            let spots: Vec<Spot> = picture.spots().filter(|spot| spot.row == row).collect();
            let runs = spots.chunk_by(|&one, &next| picture[one] == picture[next]);
            let filled = runs.filter(|run| picture[run[0]] == Mark::BLACK);
            strokes.extend(filled.map(|run| [run[0], run[run.len() - 1]].map(&centre)));
        }
        Ok(strokes)
    }

    async fn centres(&self, picture: &Board) -> Result<impl Fn(Spot) -> Point + use<>> {
        self.outwait_press().await?;
        let (left, top, width, _) = self.paper().await?;
        let side = width / picture.width() as f64;
        Ok(move |Spot { row, col }| (left + side * (col as f64 + 0.5), top + side * (row as f64 + 0.5)))
    }
}

impl Browser {
    /// By touch, a colour at a time.
    pub async fn solve_in_colour(&self, picture: &Board) -> Result<()> {
        self.paper().await?;
        for &colour in picture.palette().colours() {
            let swatch = format!(".swatch:nth-child({})", colour.index() + 1);
            let at: Point = self
                .read(&format!(
                    "(r => [r.x + 20, r.y + 20])(document.querySelector('{swatch}').getBoundingClientRect())"
                ))
                .await?;
            self.swipe(at, at).await?;
            self.has(&format!("{swatch}[aria-pressed=true]")).await?;
            let is_wanted = |spot| picture[spot] == Mark::Filled(colour);
            let layer = Board::from_fn(picture.width(), picture.height(), |spot| {
                if is_wanted(spot) { Mark::BLACK } else { Mark::Unknown }
            });
            for [from, to] in self.strokes(&layer, 0..picture.height()).await? {
                self.swipe(from, to).await?;
            }
        }
        Ok(())
    }
}
