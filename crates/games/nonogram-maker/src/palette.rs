use std::array;

use crate::plane::Plane;

const COLOURS: usize = 48;
const ROUNDS: usize = 4;
/// The colours are learned from one point in this many. A prime does not fall into columns.
const STRIDE: usize = 7;
/// Keeps a colour that one side lacks from counting as certain.
const DOUBT: f32 = 0.001;

type Histogram = [f32; COLOURS];

/// A picture reduced to a few colours by k-means, so that a colour model is a short histogram.
pub struct Palette(Plane<u8>);

impl Palette {
    pub fn of<const N: usize>(picture: &Plane<[f32; N]>) -> Self {
        let samples: Vec<[f32; N]> = picture.iter().copied().step_by(STRIDE).collect();
        let mut centres: [[f32; N]; COLOURS] = array::from_fn(|index| samples[index * samples.len() / COLOURS]);
        for _ in 0..ROUNDS {
            let (search, mut sums) = (Search::among(&centres), [([0.0; N], 0.0); COLOURS]);
            for &sample in &samples {
                let (sum, count) = &mut sums[search.nearest(sample)];
                (*sum, *count) = (array::from_fn(|channel| sum[channel] + sample[channel]), *count + 1.0);
            }
            for (centre, (sum, count)) in centres.iter_mut().zip(sums).filter(|(_, (_, count))| *count > 0.0) {
                *centre = sum.map(|channel| channel / count);
            }
        }
        let search = Search::among(&centres);
        Self(picture.map(|colour| search.nearest(colour) as u8))
    }

    /// For each point, from -1 if its colour is found only `outside` to 1 if only `inside`.
    pub fn leaning(&self, inside: &Plane, outside: &Plane) -> Plane {
        self.leaning_by(self.histogram(inside), self.histogram(outside))
    }

    /// Like [`Self::leaning`], for all that is inside a mask against all that is outside it.
    pub fn leaning_towards(&self, mask: &Plane<bool>) -> Plane {
        let mut counts = [[0_u32; 2]; COLOURS];
        self.0.iter().zip(mask.iter()).for_each(|(&colour, &side)| counts[usize::from(colour)][usize::from(side)] += 1);
        let [outside, inside] = [0, 1].map(|side| counts.map(|count| count[side] as f32));
        self.leaning_by(inside, outside)
    }

    fn leaning_by(&self, inside: Histogram, outside: Histogram) -> Plane {
        let [inside, outside] = [inside, outside].map(|counts| {
            let total = counts.iter().sum::<f32>().max(f32::EPSILON);
            counts.map(|count| count / total)
        });
        let leanings: Histogram = array::from_fn(|at| (inside[at] - outside[at]) / (inside[at] + outside[at] + DOUBT));
        self.0.map(|colour| leanings[usize::from(colour)])
    }

    fn histogram(&self, weights: &Plane) -> Histogram {
        let mut counts = [0.0; COLOURS];
        self.0.iter().zip(weights.iter()).for_each(|(&colour, weight)| counts[usize::from(colour)] += weight);
        counts
    }
}

/// The centres channel by channel, so that vector instructions measure several at once.
struct Search<const N: usize>([[f32; COLOURS]; N]);

impl<const N: usize> Search<N> {
    fn among(centres: &[[f32; N]; COLOURS]) -> Self {
        Self(array::from_fn(|channel| centres.map(|centre| centre[channel])))
    }

    fn nearest(&self, colour: [f32; N]) -> usize {
        let mut distances = [0.0_f32; COLOURS];
        for (centres, value) in self.0.iter().zip(colour) {
            distances.iter_mut().zip(centres).for_each(|(sum, centre)| *sum += (centre - value) * (centre - value));
        }
        // The bits of positive floats are ordered as the floats are, and compare faster.
        let least = distances.iter().map(|distance| distance.to_bits() as i32).fold(i32::MAX, i32::min);
        distances.iter().position(|distance| distance.to_bits() as i32 == least).unwrap_or(0)
    }
}
