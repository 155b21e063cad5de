//! Douglas–Peucker simplification, in kilometres. `geo`'s works in degrees, whose length changes with the latitude.

use jogak_places::outline::Point;

/// Keeps the line within `km` of the original. An islet shrinks to a point but stays, so it is still found as near.
pub fn simplify(line: &[Point], km: f64) -> Vec<Point> {
    let [first, between @ .., last] = line else {
        return line.to_vec();
    };
    let errors = between.iter().map(|point| point.km_to_segment(*first, *last)).zip(1..);
    match errors.max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((error, worst)) if error > km => {
            [&simplify(&line[..=worst], km)[..], &simplify(&line[worst..], km)[1..]].concat()
        }
        _ => vec![*first, *last],
    }
}
