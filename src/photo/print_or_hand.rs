//! Telling print from a neat hand. Two printed sevens of one grid are all but the same picture, and
//! no written seven is as like them.

use super::probabilities::{Content, Odds};
use super::tiles::{SIDE, Tile};
use crate::sudoku::Digit;

/// A printed digit this sure stands as a model for others.
const MODEL: f32 = 0.9;
/// In the photos trained on, 99% of printed digits are more like a model than this by 0.04, and
/// 99% of written ones less by as much.
const BORDER: f32 = 0.84;
/// Natural logarithms of the odds for print: for each step of 1 in likeness, and at the most.
const SLOPE: f32 = 40.0;
const MOST_FOR: f32 = 4.0;
const MOST_AGAINST: f32 = 6.0;
/// And for a grid in which no digit is surely written.
const UNTOUCHED: f32 = 3.0;
/// The part of a tile that is compared leaves out this many pixels all round, and moves by `SLACK`.
const MARGIN: usize = 4;
const SLACK: usize = 3;
const WINDOW: usize = SIDE - 2 * MARGIN;

/// Shifts each digit's chances between print and handwriting, by its likeness to the models.
pub fn weigh(odds: &mut [Odds], tiles: &[Tile]) {
    let is_written =
        |odds: &Odds| Digit::all().any(|digit| odds.of(Content::Written(digit)) > MODEL);
    let is_untouched = !odds.iter().any(is_written);
    for digit in Digit::all() {
        let (printed, written) = (Content::Printed(digit), Content::Written(digit));
        let mut models: Vec<usize> = (0..81).filter(|&i| odds[i].of(printed) > MODEL).collect();
        models.sort_by(|&a, &b| odds[a].of(written).total_cmp(&odds[b].of(written)));
        for (index, odds) in odds.iter_mut().enumerate() {
            if odds.of(printed) + odds.of(written) < 0.5 {
                continue;
            }
            // A model answers only to surer ones, so a neat hand casts no doubt on the print.
            let surer = models.iter().take_while(|&&model| model != index).take(3);
            let likenesses = surer.map(|&model| likeness(&tiles[index], &tiles[model]));
            let by_likeness =
                likenesses.reduce(f32::max).map_or(0.0, |best| SLOPE * (best - BORDER));
            let favour = by_likeness.clamp(-MOST_AGAINST, MOST_FOR)
                + if is_untouched { UNTOUCHED } else { 0.0 };
            odds.favour(printed, written, favour.exp());
        }
    }
}

/// The best correlation of the two tiles' middles, as one slides over the other.
fn likeness(tile: &Tile, model: &Tile) -> f32 {
    let places = MARGIN - SLACK..=MARGIN + SLACK;
    let shifts = places.clone().flat_map(|x| places.clone().map(move |y| (x, y)));
    let own = window(tile, MARGIN, MARGIN);
    let own_spread = covariance(own, own);
    let correlation = |(x, y)| {
        let other = window(model, x, y);
        // A screen's chosen cell may be light on dark.
        covariance(own, other).abs() / (own_spread * covariance(other, other)).sqrt().max(1e-6)
    };
    shifts.map(correlation).fold(0.0, f32::max)
}

type Window<'a> = [&'a [f32]; WINDOW];

fn window(tile: &Tile, left: usize, top: usize) -> Window<'_> {
    std::array::from_fn(|y| &tile[(top + y) * SIDE + left..][..WINDOW])
}

fn covariance(a: Window, b: Window) -> f32 {
    // A sum for each column, so that the columns are worked out side by side.
    let mut sums = [[0.0; WINDOW]; 3];
    for (a, b) in a.into_iter().zip(b) {
        for (x, (a, b)) in a.iter().zip(b).enumerate() {
            sums[0][x] += a;
            sums[1][x] += b;
            sums[2][x] += a * b;
        }
    }
    let [a, b, both] = sums.map(|sums| sums.iter().sum::<f32>() / (WINDOW * WINDOW) as f32);
    both - a * b
}
