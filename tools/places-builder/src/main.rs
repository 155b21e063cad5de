//! Builds the atlas and the map from the packages that `cargo xtask places` unpacks.

mod borders;
mod catalogue;
mod districts;
mod map;
mod names;
mod romanize;
mod shapes;
mod simplify;
mod sources;
mod towns;

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result, bail};
use jogak_places::atlas::{Atlas, Country, Region};

use crate::names::Names;
use crate::sources::Sources;

fn main() -> Result<()> {
    let args: Vec<_> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [folder, output] = args.as_slice() else {
        bail!("usage: jogak-places-builder UNPACKED_PACKAGES OUTPUT_FOLDER");
    };
    let sources = Sources(folder);
    let names = Names::read(&sources)?;
    let mut towns = towns::read(&sources)?;

    let mut countries = Vec::new();
    for (code, outline) in borders::read(&sources)? {
        // Only countries that no longer exist lack a name.
        let Some(place) = names.country(&code) else { continue };
        let regions = towns.remove(&code).unwrap_or_default().into_iter();
        let regions = regions.map(|(region, towns)| Region { place: names.region(&code, &region), towns }).collect();
        countries.push(Country { code, place, outline, regions });
    }

    let (neighbourhoods, villages) =
        (districts::quarters(&sources, "emd", 0.04)?, districts::quarters(&sources, "ri", 0.11)?);
    let atlas = Atlas { districts: districts::read(&sources)?, neighbourhoods, villages, countries };
    let map = map::build(&sources, &atlas)?.encode().context("could not encode the map")?;
    for (name, file) in [("atlas.bin", atlas.encode()?), ("map.bin", map)] {
        let path = output.join(name);
        fs::write(&path, &file).with_context(|| format!("could not write {}", path.display()))?;
        println!("{}: {} bytes", path.display(), file.len());
    }
    Ok(())
}
