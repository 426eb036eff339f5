//! The pages for people who want something to print: each has a real sheet, its PDF and its key.

use super::{Body, Contents, Subject};
use crate::draw::{Board, FilledPage, PageRenderer, pdf, printed_pages};
use crate::explain::printed::SheetLessons;
use crate::explain::syllabus::SYLLABUS;
use crate::explain::{Tip, topics};
use crate::format::link::{Choice, Pairs, Parts, PrintOptions, Route, Screen};
use crate::i18n::{Language, Locale, Message, names, t, words};
use crate::sudoku::{Level, Lineup};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Level(Level),
    Children,
    LargePrint,
    Hints,
}

impl Choice for Need {
    const ALL: &[(Self, &str)] = &[
        (Self::Level(Level::Easy), "easy"),
        (Self::Level(Level::Medium), "medium"),
        (Self::Level(Level::Hard), "hard"),
        (Self::Level(Level::Expert), "expert"),
        (Self::Children, "children"),
        (Self::LargePrint, "large-print"),
        (Self::Hints, "hints"),
    ];
}

impl Need {
    pub fn heading(self) -> Message {
        match self {
            Self::Level(level) => words::site_level(level),
            Self::Children => t!(site_children),
            Self::LargePrint => t!(site_large),
            Self::Hints => t!(site_hints),
        }
    }

    /// What the sheet is, and advice on it.
    fn words(self) -> [Message; 2] {
        match self {
            Self::Level(level) => [words::site_level_about(level), words::techniques(level)],
            Self::Children => [t!(site_children_about), t!(site_children_advice)],
            Self::LargePrint => [t!(site_large_about), t!(site_large_advice)],
            Self::Hints => [t!(site_hints_about), t!(site_hints_advice)],
        }
    }

    /// Its sheet on Make.
    pub(super) fn link(self) -> &'static str {
        match self {
            Self::Level(Level::Easy) => "#sheet=310001&level=1&givens=36",
            Self::Level(Level::Medium) => "#sheet=310002&level=2",
            Self::Level(Level::Hard) => "#sheet=310003&level=3",
            Self::Level(Level::Expert) => "#sheet=310004&level=4&fair=1",
            Self::Children => {
                "#sheet=310005&level=1&count=4&givens=55&per-page=2&name-date=1&rule=1"
            }
            Self::LargePrint => "#sheet=310006&level=1&count=4&givens=36&per-page=1",
            Self::Hints => "#sheet=310007&level=2&tips=1",
        }
    }

    fn laid_out(self, parts: Parts, locale: Locale) -> (PageRenderer, Vec<FilledPage>) {
        let link = Route::parse(self.link()).sheet.expect("it is a link to Make");
        let sheet = link.sheet().expect("it names a sheet");
        let (lineup, options) = (Lineup::of(sheet), PrintOptions { parts, ..link.options });
        let (pages, puzzles) = (printed_pages(&lineup, &options), Vec::from_iter(sheet.puzzles()));
        let tips = Vec::from_iter(puzzles.iter().map(|puzzle| Tip::of(puzzle, locale)));
        let filled = pages.iter().map(|page| FilledPage::new(page, &puzzles, &[], &tips)).collect();
        (PageRenderer::new(lineup, options, locale, &pages), filled)
    }

    fn file(self, parts: Parts, language: Language) -> String {
        let key = if parts == Parts::Solutions { "-solutions" } else { "" };
        format!("{}/print/sudoku-{}{key}.pdf", language.id(), self.id())
    }

    pub(super) fn files(self, language: Language) -> [(String, Vec<u8>); 2] {
        let locale = Locale { language, ..Locale::default() };
        [(Parts::Puzzles, t!(paper_puzzles)), (Parts::Solutions, t!(paper_solutions))].map(
            |(parts, name)| {
                let (renderer, pages) = self.laid_out(parts, locale);
                let title = locale.text(&names::phrases(self.heading(), [name]));
                let run = pdf::Run::draw(&renderer, &pages, &SheetLessons::default());
                (self.file(parts, language), pdf::bind(&renderer, &title, &[run]))
            },
        )
    }
}

pub(super) fn write(need: Need, body: &mut Body) -> Contents {
    let ((renderer, pages), [about, advice]) =
        (need.laid_out(Parts::Puzzles, body.locale), need.words());
    let language = body.locale.language;
    body.say("h1", &need.heading());
    body.say("p", &about);
    body.inside("p", "buttons", |body| {
        body.link(&need.file(Parts::Puzzles, language), "primary", &t!(pdf_puzzles));
        body.link(&need.file(Parts::Solutions, language), "", &t!(pdf_key));
    });
    for page in pages.iter().filter(|filled| filled.page.opens_part) {
        body.paper(&renderer.draw_whole(page, &SheetLessons::default()));
    }
    body.section(&t!(site_more), [t!(site_more_about, another = t!(make_another))]);
    body.inside("p", "buttons", |body| {
        body.app_link(Screen::Make, Pairs::parse(need.link()), "", &t!(site_open_make))
    });

    let heading =
        if matches!(need, Need::Level(_)) { t!(site_techniques) } else { t!(site_advice) };
    body.section(&heading, [advice]);
    let taught = SYLLABUS.iter().filter(|&&(level, _)| Some(level) == renderer.lineup.levels[0]);
    body.pages(taught.map(|&(_, topic)| (Subject::Lesson(topic), topics::title(topic))));
    body.section(&t!(site_other_sheets), []);
    let others = Need::ALL.iter().filter(|&&(other, _)| other != need);
    body.pages(others.map(|&(other, _)| (Subject::Printing(other), other.heading())));
    Contents {
        heading: need.heading(),
        description: about,
        board: Board::of(pages[0].puzzles[0].givens),
    }
}
