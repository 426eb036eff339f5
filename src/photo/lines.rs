//! Looking for the dark lines that cross near a point where a lattice expects them.

use super::Point;
use super::picture::Pyramid;

/// Lines are sought in steps of this part of a cell.
const STEP: f32 = 1.0 / 32.0;
/// Steps to either side: a quarter of a cell, which stops short of most digits.
const REACH: usize = 8;
/// A line is darker than the paper within this many steps on both sides.
const FLANK: usize = 5;
const OFFSETS: usize = 2 * REACH + 1;
/// Keeps the noise of a nearly black picture from counting as contrast.
const BLACK: f32 = 24.0;
/// The darkness that is as likely to be noise as a line.
const FAINT: f32 = 0.025;

/// How much darker than its paper a line is, at each offset from where it was expected.
type Profile = [f32; OFFSETS];

/// One line through a crossing.
#[derive(Clone, Copy, Default)]
pub struct Line {
    /// From where it was expected, in cells.
    pub offset: f32,
    /// How surely it runs on from the crossing, backwards and forwards, from 0 to 1.
    pub arms: [f32; 2],
}

impl Line {
    pub fn sureness(&self) -> f32 {
        self.arms[0].max(self.arms[1])
    }
}

/// The line that runs along `along`, sought along `across`. Both are a cell long.
pub fn line_near(pyramid: &Pyramid, point: Point, along: Point, across: Point) -> Line {
    let arms = [-1.0, 1.0].map(|way| arm(pyramid, point, along * way, across));
    let both: Profile = std::array::from_fn(|k| arms[0][k] + arms[1][k]);
    let favoured = |k: usize| both[k] * (1.0 - 0.7 * (k.abs_diff(REACH) as f32 / REACH as f32));
    let best = (0..OFFSETS).max_by(|&a, &b| favoured(a).total_cmp(&favoured(b))).unwrap_or(REACH);
    // A thick line is a plateau, whose middle is wanted.
    let is_high = |&k: &usize| both[k] > 0.6 * both[best];
    let plateau = (0..best).rev().take_while(is_high).chain((best..OFFSETS).take_while(is_high));
    let (sum, moment) =
        plateau.fold((0.0, 0.0), |(sum, moment), k| (sum + both[k], moment + both[k] * k as f32));
    if sum <= 0.0 {
        return Line::default();
    }
    Line { offset: (moment / sum - REACH as f32) * STEP, arms: arms.map(|arm| sureness(arm[best])) }
}

/// How surely a line joins two points. `across` is a cell long.
pub fn joins(pyramid: &Pyramid, from: Point, to: Point, across: Point) -> f32 {
    let profile = arm(pyramid, from.towards(to, 0.1), to - from, across);
    sureness(profile[REACH - 1..=REACH + 1].iter().copied().fold(0.0, f32::max))
}

fn sureness(darkness: f32) -> f32 {
    darkness / (darkness + FAINT)
}

/// A line is dark in each of three stretches, which the stroke of a digit is not.
fn arm(pyramid: &Pyramid, from: Point, along: Point, across: Point) -> Profile {
    if !pyramid.whole().holds(from + along * 0.5) {
        return [0.0; OFFSETS];
    }
    let [near, middle, far] =
        [0.2, 0.4, 0.6].map(|share| stretch(pyramid, from + along * share, along, across));
    // The farther stretches may stray by a step, since `along` is only an estimate.
    let around = |profile: &Profile, k: usize| {
        profile[k.saturating_sub(1)].max(profile[k]).max(profile[(k + 1).min(OFFSETS - 1)])
    };
    std::array::from_fn(|k| near[k].min(around(&middle, k)).min(around(&far, k)))
}

fn stretch(pyramid: &Pyramid, middle: Point, along: Point, across: Point) -> Profile {
    let (picture, scale) = pyramid.fitting(across.length(), 48.0);
    let (middle, aside, step) = (middle * scale, along * (0.065 * scale), across * (STEP * scale));
    let greys: [f32; OFFSETS + 2 * FLANK] = std::array::from_fn(|k| {
        let point = middle + step * (k as f32 - (REACH + FLANK) as f32);
        (picture.at(point - aside) + picture.at(point) + picture.at(point + aside)) / 3.0
    });
    let lightest = |greys: &[f32]| greys.iter().fold(0.0, |a, &b| if b > a { b } else { a });
    std::array::from_fn(|k| {
        let paper = lightest(&greys[k..][..FLANK]).min(lightest(&greys[k + FLANK + 1..][..FLANK]));
        ((paper - greys[k + FLANK]) / (paper + BLACK)).max(0.0)
    })
}
