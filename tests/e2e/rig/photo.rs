//! Plays the photo puzzle from what the page shows.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use image::{Rgb, RgbImage, codecs::jpeg::JpegEncoder};
use jogak_swap_puzzle::{Board, Cell, Grid, Move};
use rand::{Rng, SeedableRng, rngs::StdRng};

use super::{Page, Point};

#[derive(Clone, Copy)]
pub enum Style {
    Drag,
    Taps,
}

/// A picture in which no two parts look alike.
pub fn write_photo(path: &Path) -> Result<()> {
    let pixel = |x: u32, y: u32| Rgb([(x / 4) as u8, (y / 3) as u8, ((x / 40 + y / 40) % 2 * 200) as u8]);
    Ok(RgbImage::from_fn(1000, 750, pixel).save(path)?)
}

/// Photos that were taken at these spots, north and east, on one day of July after another.
pub fn write_trip(folder: &Path, spots: &[(f64, f64)]) -> Result<Vec<PathBuf>> {
    let write = |(&(lat, lon), day): (&(f64, f64), u32)| {
        let path = folder.join(format!("trip-{day}.jpg"));
        write_photo(&path)?;
        fs::write(&path, located(&fs::read(&path)?, day, lat, lon))?;
        Ok(path)
    };
    spots.iter().zip(1..).map(write).collect()
}

/// Photos that are all unlike, of that width, taken in Korea between 2016 and 2020.
pub fn write_gallery(folder: &Path, count: u32, width: u32) -> Result<Vec<PathBuf>> {
    fs::create_dir_all(folder)?;
    let write = |number: u32| {
        let (mut random, mut jpeg) = (StdRng::seed_from_u64(number.into()), Vec::new());
        let blocks = RgbImage::from_fn(32, 24, |_, _| Rgb(random.random()));
        let pixels = RgbImage::from_fn(width, width / 4 * 3, |x, y| blocks[(x * 32 / width, y * 32 / width)]);
        JpegEncoder::new(&mut jpeg).encode_image(&pixels)?;
        let (path, step) = (folder.join(format!("{number}.jpg")), f64::from(number % 7));
        let date = format!("{}-07-01", 2016 + number % 5);
        fs::write(&path, dated(&jpeg, &date, 35.2 + 0.35 * step, 128.9 - 0.3 * step))?;
        Ok(path)
    };
    (0..count).map(write).collect()
}

pub fn located(jpeg: &[u8], day: u32, lat: f64, lon: f64) -> Vec<u8> {
    dated(jpeg, &format!("2026-07-{day:02}"), lat, lon)
}

fn dated(jpeg: &[u8], date: &str, lat: f64, lon: f64) -> Vec<u8> {
    let [lat, lon] = [lat, lon].map(|degrees| format!("{},{:.4}", degrees.trunc(), degrees.fract() * 60.0));
    let xmp = format!(
        "http://ns.adobe.com/xap/1.0/\0<d xmlns:x='http://ns.adobe.com/xap/1.0/' xmlns:e='http://ns.adobe.com/exif/1.0/' \
        x:CreateDate='{date}' e:GPSLatitude='{lat}N' e:GPSLongitude='{lon}E'/>"
    );
    [&jpeg[..2], &[0xFF, 0xE1], &(xmp.len() as u16 + 2).to_be_bytes(), xmp.as_bytes(), &jpeg[2..]].concat()
}

impl Page {
    pub async fn board(&self) -> Result<Board> {
        self.until("document.querySelector('.board')?.offsetWidth > 0").await?;
        let cols = "(piece => piece.parentNode.offsetWidth / piece.offsetWidth)(document.querySelector('.piece'))";
        let cols: usize = self.read(cols).await?;
        let cells: Vec<usize> = self.read("[...document.querySelectorAll('.piece')].map(p => +p.dataset.cell)").await?;
        let mut pieces = vec![0; cells.len()];
        for (piece, &cell) in cells.iter().enumerate() {
            pieces[cell] = piece;
        }
        Ok(Board::new(Grid::new(cols, cells.len() / cols)?, &pieces)?)
    }

    pub async fn centre(&self, cell: Cell) -> Result<Point> {
        let grid = self.board().await?.grid();
        let (left, top, width, height): (f64, f64, f64, f64) = self
            .read("(r => [r.x, r.y, r.width, r.height])(document.querySelector('.board').getBoundingClientRect())")
            .await?;
        let (col, row) = grid.position(cell);
        let along = |index: i16, count: u8| (f64::from(index) + 0.5) / f64::from(count);
        Ok((left + width * along(col, grid.cols()), top + height * along(row, grid.rows())))
    }

    /// The move that takes a group home, and the two points that make it.
    pub async fn next_move(&self) -> Result<(Move, Point, Point)> {
        self.outwait_press().await?;
        let next = self.board().await?.homeward_move().context("the board is solved")?;
        Ok((next, self.centre(next.grabbed).await?, self.centre(next.target).await?))
    }

    /// A room's last move leads straight to the reveal, which has no count.
    pub async fn counts_moves(&self, moves: u32) -> Result<()> {
        let count = "document.querySelector('.move-count')?.textContent.match(/\\d+/)[0]";
        self.until(&format!("{count} === '{moves}' || document.querySelector('.reveal')")).await
    }

    /// Solves a game that is `made` moves old with the mouse, and returns the moves in all.
    pub async fn solve(&self, mut made: u32, styles: &[Style]) -> Result<u32> {
        for style in styles.iter().cycle() {
            if self.board().await?.is_solved() {
                break;
            }
            let (_, from, to) = self.next_move().await?;
            match style {
                Style::Drag => self.mouse(&[from, to]).await?,
                Style::Taps => {
                    self.mouse(&[from]).await?;
                    self.mouse(&[to]).await?;
                }
            }
            made += 1;
            self.counts_moves(made).await?;
        }
        Ok(made)
    }
}
