//! From the network's scores to the odds of what each cell holds. What a grid's cells have in
//! common, the way up and the numerals, is decided by all of them together.

use serde::{Deserialize, Serialize};

use super::network::scores;
use super::tiles::{Tile, is_blank};
use crate::sudoku::Digit;

/// The network's classes, as in `scripts/train/classes.py`: no digit, then 1 to 9 in each of four
/// styles, then the Persian 4, 5 and 6. Four scores for the way up follow.
const PRINTED_WESTERN: usize = 1;
const PRINTED_EASTERN: usize = 10;
const WRITTEN_WESTERN: usize = 19;
const WRITTEN_EASTERN: usize = 28;
const PRINTED_PERSIAN: usize = 37;
const CLASSES: usize = 40;
/// How much more often training shows a tile upright than turned in any one way.
const UPRIGHT_BIAS: f32 = 17.0;
/// No single cell counts for more than odds of one to this in what the cells decide together.
const STRAY: f32 = 0.003;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Script {
    Western,
    ArabicIndic,
    Persian,
}

/// What a cell holds. Pencil marks count as nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Nothing,
    Printed(Digit),
    Written(Digit),
}

/// Each content with its chance, the likeliest first.
#[derive(Clone, Debug)]
pub struct Odds(pub Vec<(Content, f32)>);

impl Odds {
    pub fn new(mut chances: Vec<(Content, f32)>) -> Self {
        chances.sort_by(|a, b| b.1.total_cmp(&a.1));
        Self(chances)
    }

    pub fn likeliest(&self) -> Content {
        self.0[0].0
    }

    pub fn of(&self, content: Content) -> f32 {
        self.0.iter().find(|(own, _)| *own == content).map_or(0.0, |&(_, chance)| chance)
    }

    /// Whether it is surely one digit, be that printed or written.
    pub fn is_clear_digit(&self) -> bool {
        Digit::all().any(|d| self.of(Content::Printed(d)) + self.of(Content::Written(d)) > 0.95)
    }

    /// Multiplies the odds of one content against another. Their sum stays.
    pub fn favour(&mut self, one: Content, other: Content, factor: f32) {
        let (a, b) = (self.of(one), self.of(other));
        let scale = (a + b) / (a * factor + b);
        let weighed = |&(content, chance): &(Content, f32)| match content {
            _ if content == one => (content, chance * factor * scale),
            _ if content == other => (content, chance * scale),
            _ => (content, chance),
        };
        *self = Self::new(self.0.iter().map(weighed).collect());
    }

    /// Takes a digit in print for the user's: the chances of print and handwriting change places.
    pub fn make_written(&mut self) {
        for (content, _) in &mut self.0 {
            *content = match *content {
                Content::Nothing => Content::Nothing,
                Content::Printed(digit) => Content::Written(digit),
                Content::Written(digit) => Content::Printed(digit),
            };
        }
    }

    /// With written digits counted as printed ones, as when a whole puzzle was copied by hand.
    pub fn all_printed(&self) -> Self {
        let digits = Digit::all().map(|digit| {
            let printed = Content::Printed(digit);
            (printed, self.of(printed) + self.of(Content::Written(digit)))
        });
        Self::new(digits.chain([(Content::Nothing, self.of(Content::Nothing))]).collect())
    }
}

/// What the network makes of one tile.
pub struct Look {
    classes: Vec<f32>,
    turns: Vec<f32>,
}

impl Look {
    pub fn at(tile: &Tile) -> Self {
        if is_blank(tile) {
            let classes = (0..CLASSES).map(|class| f32::from(class == 0)).collect();
            return Self { classes, turns: vec![0.25; 4] };
        }
        let mut scores = scores(tile);
        scores[CLASSES] -= UPRIGHT_BIAS.ln();
        Self { classes: softmax(&scores[..CLASSES]), turns: softmax(&scores[CLASSES..][..4]) }
    }

    fn printed(&self, script: Script, digit: Digit) -> f32 {
        self.classes[match (script, digit.value()) {
            (Script::Western, _) => PRINTED_WESTERN + digit.index(),
            (Script::Persian, 4..=6) => PRINTED_PERSIAN + digit.index() - 3,
            _ => PRINTED_EASTERN + digit.index(),
        }]
    }

    fn written(&self, is_eastern: bool, digit: Digit) -> f32 {
        self.classes[digit.index() + if is_eastern { WRITTEN_EASTERN } else { WRITTEN_WESTERN }]
    }

    /// Its chances among the contents that `style` allows. They sum to less than 1.
    fn chances(&self, style: Style) -> Vec<(Content, f32)> {
        let digits = Digit::all().flat_map(|digit| {
            // Typefaces mix the Arabic and the Persian shapes of a digit.
            let printed = match style.printed {
                Script::Western => self.printed(Script::Western, digit),
                own => {
                    let shapes = [Script::ArabicIndic, Script::Persian];
                    let any = shapes.map(|script| self.printed(script, digit));
                    (self.printed(own, digit) + any[0].max(any[1])) / 2.0
                }
            };
            let written = self.written(style.is_hand_eastern, digit);
            [(Content::Printed(digit), printed), (Content::Written(digit), written)]
        });
        digits.chain([(Content::Nothing, self.classes[0])]).collect()
    }

    pub fn odds(&self, style: Style) -> Odds {
        let mut chances = self.chances(style);
        let allowed: f32 = chances.iter().map(|(_, chance)| chance).sum();
        // A tile that looks like nothing that the style allows may hold anything.
        let stray = STRAY * (1.0 - allowed).max(1e-6) / chances.len() as f32;
        let total = allowed + stray * chances.len() as f32;
        for (_, chance) in &mut chances {
            *chance = (*chance + stray) / total;
        }
        Odds::new(chances)
    }
}

/// The numerals of a grid's print, and of the hand that wrote in it.
#[derive(Clone, Copy)]
pub struct Style {
    pub printed: Script,
    pub is_hand_eastern: bool,
}

impl Style {
    pub fn of(looks: &[Look]) -> Self {
        let styles = [Script::Western, Script::ArabicIndic, Script::Persian]
            .map(|printed| [false, true].map(|is_hand_eastern| Self { printed, is_hand_eastern }));
        let fit = |style: Self| {
            let allowed = |look: &Look| look.chances(style).iter().map(|(_, p)| p).sum::<f32>();
            let is_alike = style.is_hand_eastern == (style.printed != Script::Western);
            looks.iter().map(|look| (allowed(look) + STRAY).ln()).sum::<f32>()
                + if is_alike { 2.0 } else { 0.0 }
        };
        let styles = styles.as_flattened();
        styles[best(styles.iter().map(|&style| fit(style)))]
    }
}

/// The quarter turns clockwise by which the tiles lie from upright.
pub fn turn(looks: &[Look]) -> usize {
    best((0..4).map(|turn| looks.iter().map(|look| (look.turns[turn] + STRAY).ln()).sum()))
}

/// The index of the first of the greatest.
fn best(values: impl Iterator<Item = f32>) -> usize {
    values.enumerate().min_by(|a, b| b.1.total_cmp(&a.1)).map_or(0, |(index, _)| index)
}

fn softmax(scores: &[f32]) -> Vec<f32> {
    let most = scores.iter().copied().fold(f32::MIN, f32::max);
    let total: f32 = scores.iter().map(|score| (score - most).exp()).sum();
    scores.iter().map(|score| (score - most).exp() / total).collect()
}
