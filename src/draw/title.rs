//! A user's title, broken into lines of like length between its phrases.

use super::limits::Limits;
use super::shape::Font;
use super::spelling::respelled;
use super::text::{clipped, width, wrap};
use crate::format::link::{PrintOptions, capped};
use crate::i18n::numerals::digit_value;
use crate::i18n::{Language, Locale, t};

pub const LEADING: f32 = 1.5;

/// More than a line can save by making the others shorter.
const LINE_COST: f32 = 1.3;

pub struct Title {
    pub font: Font,
    pub lines: Vec<String>,
}

/// As much of a title or a name as is printed.
pub fn printed(text: &str) -> String {
    capped(&respelled(&capped(text)))
}

impl Title {
    /// For the top of a loose page: as large as fits, on as few lines as stay legible. Large print
    /// cannot shrink, so there it is cut, and most of all over grids that must stay large.
    pub fn of_page(options: &PrintOptions, room: f32, is_over_key: bool) -> Option<Self> {
        let (text, limits) = (printed(&options.title), Limits::of(options));
        let most = match (options.is_large(), is_over_key) {
            (false, _) => usize::MAX,
            (true, true) => 1,
            (true, false) if options.is_small() => 2,
            (true, false) => 4,
        };
        let font = |size| limits.font(Font { size, bold: true });
        let sizes = [(6.4, 1), (5.6, 1), (4.8, 1), (4.3, 2)].into_iter();
        let mut fitting =
            sizes.filter(|&(size, lines)| wrap(&text, font(size), room).len() <= lines);
        let size = fitting.next().map_or(3.5, |(size, _)| size);
        (!text.is_empty()).then(|| Self::new(&text, font(size), room, most))
    }

    /// In `font` or the largest smaller one that is no taller than `height`.
    pub fn within(text: &str, mut font: Font, limits: Limits, room: f32, height: f32) -> Self {
        let most = |font: Font| (height / (LEADING * font.size)) as usize;
        let breaks_a_word = |font| text.split(' ').any(|word| width(word, font) > room);
        // Where there are several lines, one to spare lets them break between phrases.
        let lines =
            |font| Some(wrap(text, font, room).len()).filter(|&n| n > 1).map_or(1, |n| n + 1);
        let is_too_large = |font| lines(font) > most(font) || breaks_a_word(font);
        while is_too_large(font) && font.size > limits.smallest.max(3.0) {
            font.size *= 0.95;
        }
        let font = limits.font(font);
        Self::new(text, font, room, most(font))
    }

    fn new(text: &str, font: Font, room: f32, most: usize) -> Self {
        let lines = clipped(text, font, room, most);
        // One more line is worth it where that spares a phrase.
        let counts = lines.len()..=most.min(lines.len() + usize::from(lines.len() > 1));
        let ways = counts.filter_map(|count| balanced(&lines.join(" "), font, room, count));
        let best = ways.min_by(|a, b| a.0.total_cmp(&b.0));
        Self { font, lines: best.map_or(lines, |(_, lines)| lines) }
    }

    pub fn text_height(&self) -> f32 {
        self.lines.len() as f32 * LEADING * self.font.size
    }

    /// Of its band at the top of a page.
    pub fn height(&self) -> f32 {
        (self.text_height() + 2.0).max(12.0)
    }
}

/// `text` in `count` lines at the least cost, with that cost. Each line adds to it, a long one more, and
/// so does a break inside a phrase.
fn balanced(text: &str, font: Font, room: f32, count: usize) -> Option<(f32, Vec<String>)> {
    let words = Vec::from_iter(text.split(' '));
    let (space, joiners) = (width(" ", font), Joiners::new());
    // How far into one endless line each word starts.
    let mut starts = vec![0.0];
    for word in &words {
        starts.push(starts[starts.len() - 1] + width(word, font) + space);
    }
    // For the first so many words, in the lines so far: the least cost, and where each line ends.
    let mut best: Vec<Option<(f32, Vec<usize>)>> = vec![None; words.len() + 1];
    best[0] = Some((0.0, vec![0]));
    for _ in 0..count {
        let ending_at = |end: usize| {
            let at_break = words.get(end).zip(end.checked_sub(1));
            let penalty = at_break.map_or(0.0, |(next, last)| joiners.cost(words[last], next));
            let share = |start: usize| (starts[end] - starts[start] - space) / room;
            let lines = (0..end).rev().take_while(|&start| share(start) <= 1.0001);
            let costs = lines.filter_map(|start| {
                let (cost, ends) = best[start].as_ref()?;
                Some((cost + LINE_COST + share(start).powi(2) + penalty, ends))
            });
            let (cost, ends) = costs.min_by(|a, b| a.0.total_cmp(&b.0))?;
            Some((cost, [ends, &[end][..]].concat()))
        };
        best = (0..=words.len()).map(ending_at).collect();
    }
    let (cost, ends) = best.pop()??;
    Some((cost, ends.windows(2).map(|line| words[line[0]..line[1]].join(" ")).collect()))
}

/// What holds a phrase together, in both languages: a title may be in either, whatever the page's.
struct Joiners {
    /// Words that belong with the next one.
    leading: String,
    /// How words start that belong with the one before.
    following: String,
}

impl Joiners {
    fn new() -> Self {
        let in_both = |words| {
            let of = |language| Locale { language, ..Locale::default() }.text(&words);
            [Language::Arabic, Language::English].map(of).join(" ")
        };
        Self {
            leading: in_both(t!(title_joining_words)),
            following: in_both(t!(title_following_starts)),
        }
    }

    /// Of a break between two words.
    fn cost(&self, last: &str, next: &str) -> f32 {
        let leads =
            |word: &str| self.leading.split(' ').any(|other| other.eq_ignore_ascii_case(word));
        let is_sign = !next.chars().any(char::is_alphanumeric);
        if last.ends_with([':', '،', ',', '؛', ';', '.', '!', '؟', '?', '-', '–', '—', '|'])
        {
            -0.3
        } else if leads(last) || is_sign || next.starts_with(|c| digit_value(c).is_some()) {
            2.0
        } else if self
            .following
            .split(' ')
            .any(|start| next.to_ascii_lowercase().starts_with(start))
        {
            1.0
        } else if leads(next) {
            -0.15
        } else {
            0.0
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_even_and_break_between_phrases() {
        for expected in [
            "مسابقة السودوكو الكبرى|في مدرسة عبد الرحمن الداخل",
            "ألغاز العطلة:|الصف الخامس والصف السادس",
            "The Great Big Book|of Winter Sudoku",
            "Sudoku homework|for Grade 5 pupils",
            "One two three four|five six seven eight",
        ] {
            let (text, font) = (expected.replace('|', " "), Font { size: 10.0, bold: true });
            let title = Title::new(&text, font, 0.9 * width(&text, font), 9);
            assert_eq!(title.lines.join("|"), expected);
        }
    }
}
