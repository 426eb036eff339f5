//! The order of the lessons, and what each builds on.

use crate::format::link::ChapterId;
use crate::format::link::Primer::{Links, PencilMarks, Rules, Scanning};
use crate::format::link::Topic::{self, Lesson, Primer};
use crate::i18n::{Message, t};
use crate::sudoku::Technique::{self, *};

pub struct Chapter {
    pub id: ChapterId,
    pub title: Message,
    pub about: Message,
    /// The technique whose pattern stands for it in the index.
    pub emblem: Technique,
    pub lessons: Vec<Topic>,
}

pub fn chapters() -> Vec<Chapter> {
    use ChapterId as Id;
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
    let wings = of(&[XyWing, XyzWing, WWing, RemotePair]);
    [
        (Id::Singles, t!(chapter_first), t!(about_first), HiddenSingle, first.into()),
        (Id::Locked, t!(chapter_locked), t!(about_locked), Pointing, of(&[Pointing, Claiming])),
        (Id::Subsets, t!(chapter_subsets), t!(about_subsets), NakedTriple, subsets),
        (Id::Fish, t!(chapter_fish), t!(about_fish), XWing, of(&[XWing, Swordfish, Jellyfish])),
        (Id::Linked, t!(chapter_linked), t!(about_linked), Skyscraper, linked.concat()),
        (Id::Wings, t!(chapter_wings), t!(about_wings), XyWing, wings),
        (Id::Uniqueness, t!(chapter_unique), t!(about_unique), UniqueRectangle, unique),
        (Id::Finned, t!(chapter_finned), t!(about_finned), FinnedXWing, finned),
        (Id::Sets, t!(chapter_sets), t!(about_sets), SueDeCoq, of(&[AlsXz, SueDeCoq, AlsXyWing])),
        (Id::Chains, t!(chapter_chains), t!(about_chains), Chain, of(&[Chain, Loop, AlsChain])),
        (Id::Last, t!(chapter_last), t!(about_last), Contradiction, of(&[Contradiction, Reveal])),
    ]
    .map(|(id, title, about, emblem, lessons)| Chapter { id, title, about, emblem, lessons })
    .into()
}

impl Chapter {
    pub fn of(id: ChapterId) -> Self {
        chapters().swap_remove(id as usize)
    }

    /// Its lessons, and the mixed exercises in which it ends.
    pub fn topics(&self) -> Vec<Topic> {
        self.lessons.iter().copied().chain([Topic::Mixed(self.id)]).collect()
    }
}

/// The topics before and after this one, through all the chapters.
pub fn neighbours(topic: Topic) -> [Option<Topic>; 2] {
    let topics: Vec<_> = chapters().iter().flat_map(Chapter::topics).collect();
    let Some(index) = topics.iter().position(|&other| other == topic) else { return [None; 2] };
    [index.wrapping_sub(1), index + 1].map(|index| topics.get(index).copied())
}

/// The techniques that a topic's exercises ask for, easiest first.
pub fn drilled(topic: Topic) -> Vec<Technique> {
    let is_asked = |technique: Technique| match topic {
        Topic::Drill(own) => technique == own,
        Topic::Mixed(ChapterId::Last) => technique.has_exercises() && !technique.is_single(),
        Topic::Mixed(id) => Chapter::of(id).lessons.contains(&Lesson(technique)),
        Lesson(_) | Primer(_) => false,
    };
    Technique::ALL.into_iter().filter(|&technique| is_asked(technique)).collect()
}

/// Whether a lesson is of the first chapter, whose readers know no notation yet.
pub fn is_for_beginners(topic: Topic) -> bool {
    Chapter::of(ChapterId::Singles).lessons.contains(&topic)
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
