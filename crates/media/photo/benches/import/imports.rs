//! The table of imports.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::cost::Cost;
use crate::task;

const PEER: &str = "vipsthumbnail";

/// A row's name, its photo, and how often it is run.
const ROWS: [(&str, Input, usize); 30] = [
    ("12 MP JPEG", Input::Real("libavif/dog_exif_extended_xmp_icc.jpg"), 5),
    ("12 MP JPEG, Pixel 8, dark", Input::Real("ente/pixel_8.jpg"), 5),
    ("12 MP JPEG, progressive", Input::Real("immich/japanese-shop.jpg"), 3),
    ("12 MP HEIC, iPhone 13", Input::Real("exif-samples/iphone_13_pro_max.HEIC"), 3),
    ("12 MP HEIC, iPhone 7", Input::Real("immich/IMG_2682.heic"), 3),
    ("12 MP HEIC, Sony, 10 bits", Input::Real("pillow_heif/cat.hif"), 3),
    ("200 MP HEIC, Galaxy S24", Input::Real("pillow_heif/200MP.heic"), 1),
    ("2 MP AVIF", Input::Real("immich/8bit-sRGB.avif"), 3),
    ("21 MP AVIF, HDR", Input::Real("immich/10bit-HDR-P3-nclx.avif"), 3),
    ("12 MP PNG", Input::Converted("png"), 3),
    ("12 MP WebP", Input::Converted("webp"), 3),
    ("12 MP WebP, lossless", Input::Converted("webp[lossless,effort=0]"), 3),
    ("12 MP GIF", Input::Converted("gif[effort=1]"), 3),
    ("12 MP TIFF", Input::Converted("tif"), 3),
    ("12 MP TIFF, LZW", Input::Converted("tif[compression=lzw]"), 3),
    ("12 MP BMP", Input::Made("bmp", 4096, 3072), 3),
    ("248 MP PNG, made up", Input::Made("png", 18_000, 13_800), 1),
    ("71 MP JPEG, progressive, made up", Input::Made("progressive", 9216, 7680), 1),
    ("48 MP JPEG, made up", Input::Made("jpeg", 8064, 6048), 3),
    ("growth: made-up JPEG, 12 MP", Input::Made("jpeg", 4096, 3072), 3),
    ("growth: made-up JPEG, 126 MP", Input::Made("jpeg", 12_288, 10_240), 3),
    ("growth: made-up HEIC, 12 MP", Input::Made("heic", 4096, 3072), 3),
    ("growth: made-up HEIC, 126 MP", Input::Made("heic", 12_288, 10_240), 3),
    ("limit: progressive JPEG, 130 megapixels", Input::Black("jpg[interlace]", 13_000, 10_000), 1),
    ("limit: interlaced PNG, 160 megapixels", Input::Black("png[interlace,compression=1]", 16_000, 10_000), 1),
    ("limit: tiled TIFF, 80 megapixels", Input::Black("tif[tile,compression=packbits]", 10_000, 8_000), 1),
    ("limit: GIF, 60 megapixels", Input::Black("gif[effort=1]", 10_000, 6_000), 1),
    ("limit: lossless WebP, 44 megapixels", Input::Black("webp[lossless,effort=0]", 8_000, 5_500), 1),
    ("limit: HEIC in one piece, 35 megapixels", Input::Black("heic[effort=0]", 7_000, 5_000), 1),
    ("limit: AVIF in one piece, 35 megapixels", Input::Black("avif[effort=0,subsample-mode=off]", 7_000, 5_000), 1),
];

enum Input {
    /// A path in the corpus.
    Real(&'static str),
    /// The first photo, saved by the peer with this extension and these options.
    Converted(&'static str),
    /// The format, the width and the height.
    Made(&'static str, u32, u32),
    /// A black picture of this width and height, saved by the peer. Only its memory is of interest.
    Black(&'static str, u32, u32),
}

pub fn report(wanted: &str, photos: Option<&Path>, scratch: &Path) -> anyhow::Result<()> {
    let kept = scratch.join("kept.jpg");
    println!(
        "| import | file MB | runs | wall ms | CPU ms | peak MB | `{PEER}` wall ms | CPU ms | peak MB | times as fast, wall | CPU |"
    );
    println!("| --- |{}", " ---: |".repeat(10));
    for (name, input, runs) in ROWS.iter().filter(|(name, ..)| name.contains(wanted)) {
        let Some(file) = input.file(photos, scratch)? else { continue };
        let mut commands = vec![task::import(&file, &kept)?];
        commands.extend(has_peer().then(|| peer(&file, &kept)));
        let costs = Cost::best_of(*runs, &mut commands)?;
        let (ours, megabytes) = (costs[0], fs::metadata(&file)?.len() as f64 / 1e6);
        let beside = costs.get(1).map_or("not on `PATH` | | | |".into(), |peer| {
            let (wall, cpu) = (peer.wall.div_duration_f64(ours.wall), peer.cpu.div_duration_f64(ours.cpu));
            format!("{peer} | {wall:.1} | {cpu:.1}")
        });
        println!("| {name} | {megabytes:.1} | {runs} | {ours} | {beside} |");
    }
    println!();
    Ok(())
}

fn has_peer() -> bool {
    Command::new(PEER).arg("--vips-version").output().is_ok()
}

/// The same job: upright, in sRGB, 2,048 px on the long side, at our quality, with no metadata.
fn peer(from: &Path, to: &Path) -> Command {
    let mut command = Command::new(PEER);
    command.arg(from).args(["--size", "2048", "--export-profile", "srgb", "-o"]);
    command.arg(format!("{}[Q=88,strip]", to.display())).env("VIPS_WARNING", "off");
    command
}

impl Input {
    fn file(&self, photos: Option<&Path>, scratch: &Path) -> anyhow::Result<Option<PathBuf>> {
        match self {
            Self::Real(path) => Ok(photos.map(|photos| photos.join(path))),
            Self::Converted(suffix) => {
                let Some(photo) = ROWS[0].1.file(photos, scratch)?.filter(|_| has_peer()) else { return Ok(None) };
                let file = scratch.join("converted").with_extension(suffix);
                Cost::of(Command::new(PEER).arg(photo).args(["--size", "4032", "-o"]).arg(&file))?;
                Ok(Some(without_options(&file, suffix)))
            }
            Self::Black(..) if !has_peer() => Ok(None),
            Self::Black(suffix, width, height) => {
                let (file, size) = (scratch.join("black").with_extension(suffix), [width, height].map(u32::to_string));
                Cost::of(Command::new("vips").arg("black").arg(&file).args(size).args(["--bands", "3"]))?;
                Ok(Some(without_options(&file, suffix)))
            }
            Self::Made(format, width, height) => {
                let file = scratch.join("made").with_extension(format);
                Cost::of(task::child(format, &file)?.args([width, height].map(u32::to_string)))?;
                Ok(Some(file))
            }
        }
    }
}

fn without_options(file: &Path, suffix: &str) -> PathBuf {
    file.with_extension(suffix.split('[').next().unwrap_or(suffix))
}
