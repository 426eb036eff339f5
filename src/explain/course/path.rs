//! The order of the lessons, and what each builds on.

use crate::format::link::Primer::{Links, PencilMarks, Rules, Scanning};
use crate::format::link::Topic::{self, Lesson, Primer};
use crate::i18n::{Message, t};
use crate::sudoku::Technique::{self, *};

pub struct Chapter {
    pub title: Message,
    pub about: Message,
    /// How hard it is, from 1 to 5: a level, or past them all.
    pub rank: u8,
    pub lessons: Vec<Topic>,
}

pub fn chapters() -> Vec<Chapter> {
    let of = |techniques: &[Technique]| techniques.iter().copied().map(Lesson).collect::<Vec<_>>();
    let first = [
        Primer(Rules),
        Primer(Scanning),
        Lesson(HiddenSingle),
        Lesson(NakedSingle),
        Primer(PencilMarks),
    ];
    let subsets = of(&[NakedPair, HiddenPair, NakedTriple, HiddenTriple, NakedQuad, HiddenQuad]);
    let linked =
        [vec![Primer(Links)], of(&[Skyscraper, TwoStringKite, EmptyRectangle, SimpleColouring])];
    let finned = of(&[FinnedXWing, SashimiXWing, FinnedSwordfish, SashimiSwordfish]);
    let unique = of(&[UniqueRectangle, HiddenRectangle, BugPlusOne]);
    [
        (t!(chapter_first), t!(about_first), 1, first.into()),
        (t!(chapter_locked), t!(about_locked), 2, of(&[Pointing, Claiming])),
        (t!(chapter_subsets), t!(about_subsets), 3, subsets),
        (t!(chapter_fish), t!(about_fish), 4, of(&[XWing, Swordfish, Jellyfish])),
        (t!(chapter_linked), t!(about_linked), 4, linked.concat()),
        (t!(chapter_wings), t!(about_wings), 4, of(&[XyWing, XyzWing, WWing, RemotePair])),
        (t!(chapter_unique), t!(about_unique), 4, unique),
        (t!(chapter_finned), t!(about_finned), 5, finned),
        (t!(chapter_sets), t!(about_sets), 5, of(&[AlsXz, SueDeCoq, AlsXyWing])),
        (t!(chapter_chains), t!(about_chains), 5, of(&[Chain, Loop, AlsChain])),
        (t!(chapter_last), t!(about_last), 5, of(&[Contradiction, Reveal])),
    ]
    .map(|(title, about, rank, lessons)| Chapter { title, about, rank, lessons })
    .into()
}

/// Every lesson, in order.
pub fn path() -> Vec<Topic> {
    chapters().into_iter().flat_map(|chapter| chapter.lessons).collect()
}

/// A lesson's number, and its chapter.
pub fn place(topic: Topic) -> Option<Message> {
    let path = path();
    let chapter = chapters().into_iter().find(|chapter| chapter.lessons.contains(&topic))?;
    let number = path.iter().position(|&other| other == topic)? + 1;
    Some(t!(lesson_place, number = number, total = path.len(), chapter = chapter.title))
}

/// The earlier lessons whose ideas or words a lesson uses.
pub fn builds_on(topic: Topic) -> Vec<Topic> {
    let technique = match topic {
        Lesson(technique) => technique,
        Primer(Scanning) => return vec![Primer(Rules)],
        Primer(PencilMarks) => return vec![Lesson(NakedSingle)],
        Primer(Links) => return vec![Primer(PencilMarks)],
        _ => return Vec::new(),
    };
    match technique {
        NakedSingle => vec![Primer(Rules)],
        HiddenSingle => vec![Primer(Scanning)],
        Pointing => vec![Primer(Scanning), Primer(PencilMarks)],
        Claiming => vec![Lesson(Pointing)],
        NakedPair => vec![Lesson(NakedSingle), Primer(PencilMarks)],
        HiddenPair => vec![Lesson(HiddenSingle), Lesson(NakedPair)],
        NakedTriple | XyWing => vec![Lesson(NakedPair)],
        HiddenTriple => vec![Lesson(HiddenPair)],
        NakedQuad => vec![Lesson(NakedTriple)],
        HiddenQuad => vec![Lesson(HiddenTriple), Lesson(NakedQuad)],
        XWing => vec![Lesson(Claiming)],
        Swordfish => vec![Lesson(XWing), Lesson(NakedTriple)],
        Jellyfish => vec![Lesson(Swordfish)],
        Skyscraper => vec![Lesson(XWing), Primer(Links)],
        TwoStringKite => vec![Lesson(Skyscraper)],
        EmptyRectangle => vec![Lesson(Pointing), Lesson(TwoStringKite)],
        SimpleColouring => vec![Primer(Links)],
        XyzWing => vec![Lesson(XyWing)],
        WWing => vec![Primer(Links), Lesson(XyWing)],
        RemotePair => vec![Lesson(NakedPair), Lesson(SimpleColouring)],
        UniqueRectangle => vec![Lesson(NakedPair)],
        HiddenRectangle | BugPlusOne => vec![Lesson(UniqueRectangle)],
        FinnedXWing => vec![Lesson(XWing)],
        SashimiXWing => vec![Lesson(FinnedXWing)],
        FinnedSwordfish => vec![Lesson(Swordfish), Lesson(FinnedXWing)],
        SashimiSwordfish => vec![Lesson(SashimiXWing), Lesson(FinnedSwordfish)],
        AlsXz => vec![Lesson(NakedTriple), Lesson(XyzWing)],
        SueDeCoq => vec![Lesson(NakedQuad), Lesson(AlsXz)],
        AlsXyWing => vec![Lesson(XyWing), Lesson(AlsXz)],
        Chain => vec![Primer(Links), Lesson(Skyscraper), Lesson(XyWing)],
        Loop => vec![Lesson(Chain)],
        AlsChain => vec![Lesson(AlsXz), Lesson(Chain)],
        Contradiction => vec![Lesson(HiddenSingle), Primer(PencilMarks)],
        Reveal => vec![Lesson(Contradiction)],
    }
}
