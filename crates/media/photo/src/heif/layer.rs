//! A picture or its transparency, decoded one row of tiles at a time: whole, 200 megapixels take over a gigabyte.

use heifer::heifer_isobmff::boxes::Property;
use heifer::heifer_isobmff::{HeifFile, ItemId};
use rayon::prelude::*;

use super::tile::{Codec, Tile};
use super::{explain, properties, stated_size, turn};
use crate::colour::ToneMap;
use crate::filter::stride;
use crate::shrink::{self, Sink};
use crate::{PhotoError, limits};

/// The rows that one core paints at a time.
const STRIP_ROWS: u32 = 32;

/// A grid of coded tiles, or a single one.
pub struct Layer<'a> {
    file: &'a HeifFile<'a>,
    pub size: (u32, u32),
    codec: Codec,
    tile_size: (u32, u32),
    /// Those that show, row by row.
    tiles: Vec<Vec<ItemId>>,
}

impl<'a> Layer<'a> {
    /// `None` for a picture that is put together in any other way.
    pub fn of(file: &'a HeifFile<'a>, id: ItemId) -> Result<Option<Self>, PhotoError> {
        if let Some(codec) = Codec::of(file, id) {
            let size = stated_size(file, id)?;
            return Ok(Some(Self { file, size, codec, tile_size: size, tiles: vec![vec![id]] }));
        }
        if file.item(id).map_err(explain)?.item_type.0 != *b"grid" {
            return Ok(None);
        }
        let (grid, all) = (file.grid(id).map_err(explain)?, file.referenced_items(id, b"dimg"));
        let (size, &first) = ((grid.output_width, grid.output_height), all.first().ok_or_else(misfit)?);
        limits::check_size(size)?;
        let is_changed = |property| matches!(property, &Property::CleanAperture { .. }) || turn(property).is_some();
        let is_plain = |&tile: &ItemId| Codec::of(file, tile).is_some() && !properties(file, tile).any(is_changed);
        let Some(codec) = Codec::of(file, first).filter(|_| all.iter().all(is_plain)) else { return Ok(None) };

        let tile_size = stated_size(file, first)?;
        if all.iter().any(|&tile| stated_size(file, tile) != Ok(tile_size)) {
            return Err(PhotoError::damaged("the tiles differ in size"));
        }
        let (mut rows, across) = (all.chunks(grid.columns.into()), size.0.div_ceil(tile_size.0) as usize);
        let tiles = (0..size.1.div_ceil(tile_size.1)).map(|_| Some(rows.next()?.get(..across)?.to_vec()));
        Ok(Some(Self { file, size, codec, tile_size, tiles: tiles.collect::<Option<_>>().ok_or_else(misfit)? }))
    }

    pub fn held_bytes(&self) -> u64 {
        self.codec.bytes_for(self.tile_size) * self.tiles.first().map_or(0, Vec::len) as u64
    }

    pub fn read(&self, tones: Option<&ToneMap>, sink: &mut Sink) -> Result<(), PhotoError> {
        for (row, top) in self.tiles.iter().zip((0..).step_by(self.tile_size.1 as usize)) {
            let decode = |&tile: &ItemId| Tile::decode(self.file, tile, self.codec, self.tile_size, row.len() == 1);
            let tiles = row.par_iter().map(decode).collect::<Result<Vec<_>, _>>()?;
            for (top, rows) in shrink::band_rows((self.size.0, self.tile_size.1.min(self.size.1 - top))) {
                let mut band = vec![0; stride(self.size) * rows as usize];
                let strips = band.par_chunks_mut(stride(self.size) * STRIP_ROWS as usize).enumerate();
                strips.for_each(|(index, strip)| self.paint(&tiles, top + index as u32 * STRIP_ROWS, tones, strip));
                sink(band)?;
            }
        }
        Ok(())
    }

    /// One byte for each pixel.
    pub fn greys(&self) -> Result<Vec<u8>, PhotoError> {
        let mut greys = Vec::with_capacity(limits::area(self.size) as usize);
        self.read(None, &mut |band| {
            greys.extend(band.into_iter().step_by(3));
            Ok(())
        })?;
        Ok(greys)
    }

    /// Fills `strip` with a row of tiles, from their row `top` down.
    fn paint(&self, tiles: &[Tile], top: u32, tones: Option<&ToneMap>, strip: &mut [u8]) {
        let rows = top..top + (strip.len() / stride(self.size)) as u32;
        for (tile, left) in tiles.iter().zip((0..).step_by(stride(self.tile_size))) {
            let lines = strip.chunks_mut(stride(self.size)).map(|line| line[left..].as_chunks_mut().0);
            tile.paint(rows.clone(), tones, lines);
        }
    }
}

fn misfit() -> PhotoError {
    PhotoError::damaged("the tiles do not fit the picture")
}
