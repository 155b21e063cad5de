//! Plays a nonogram from what the page shows.

use std::path::Path;

use anyhow::Result;
use image::{Rgb, RgbImage};
use jogak_nonogram::{Board, Clues, Mark, Spot};
use jogak_nonogram_files::{FilePuzzle, Format};

use super::{Page, Point};

/// The picture of the lesson.
pub fn heart() -> Result<Board> {
    Ok(Board::from_rows(&[".#.#.", "#####", "#####", ".###.", "..#.."])?)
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

impl Page {
    /// On the form of a 4:3 photo. Gives the solution.
    pub async fn choose_small_nonogram(&self) -> Result<Board> {
        self.has(".preview").await?;
        self.press("Nonogram").await?;
        self.sees("30×23").await?;
        self.until("(document.querySelector('.slider input').focus(), true)").await?;
        self.keys(&"\u{e012}".repeat(18)).await?;
        self.sees("12×9").await?;
        self.pixels(".sketch-paper").await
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
            "(svg => [svg.viewBox.baseVal.width, svg.viewBox.baseVal.height, svg.firstElementChild.getAttribute('d')])\
             (document.querySelector('{selector} .pixels'))"
        );
        let (width, height, path): (f64, f64, String) = self.read(&script).await?;
        let mark =
            |Spot { row, col }| if path.contains(&format!("M{col} {row}h")) { Mark::Filled } else { Mark::Unknown };
        Ok(Board::from_fn(width as usize, height as usize, mark))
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
            let filled = runs.filter(|run| picture[run[0]] == Mark::Filled);
            strokes.extend(filled.map(|run| [run[0], run[run.len() - 1]].map(&centre)));
        }
        Ok(strokes)
    }

    async fn centres(&self, picture: &Board) -> Result<impl Fn(Spot) -> Point + use<>> {
        let (left, top, width, _) = self.paper().await?;
        let side = width / picture.width() as f64;
        Ok(move |Spot { row, col }| (left + side * (col as f64 + 0.5), top + side * (row as f64 + 0.5)))
    }
}
