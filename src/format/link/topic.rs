//! What `learn` and `drill` can name: a topic of Learn, or a section of the guide.

use super::{Choice, Pairs, Param};
use crate::sudoku::Technique;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Primer(Primer),
    Lesson(Technique),
    /// A technique's exercises.
    Drill(Technique),
    /// A chapter's exercises, which do not name their technique.
    Mixed(ChapterId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChapterId {
    Singles,
    Locked,
    Subsets,
    Fish,
    Linked,
    Wings,
    Uniqueness,
    Finned,
    Sets,
    Chains,
    /// The last resorts have no exercises, so this chapter's are of the whole course.
    Last,
}

/// A lesson that is about no one technique.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Primer {
    Rules,
    Scanning,
    PencilMarks,
    Links,
}

/// A section of the guide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Help {
    Usage,
    Levels,
    Making,
    Limits,
    Example,
    Questions,
    Sources,
}

impl Choice for Primer {
    const ALL: &[(Self, &str)] = &[
        (Self::Rules, "rules"),
        (Self::Scanning, "scanning"),
        (Self::PencilMarks, "pencil-marks"),
        (Self::Links, "links"),
    ];
}

impl Choice for ChapterId {
    const ALL: &[(Self, &str)] = &[
        (Self::Singles, "singles"),
        (Self::Locked, "locked-candidates"),
        (Self::Subsets, "subsets"),
        (Self::Fish, "fish"),
        (Self::Linked, "single-digit"),
        (Self::Wings, "wings"),
        (Self::Uniqueness, "uniqueness"),
        (Self::Finned, "finned-fish"),
        (Self::Sets, "almost-locked-sets"),
        (Self::Chains, "chains"),
        (Self::Last, "all"),
    ];
}

impl Choice for Help {
    const ALL: &[(Self, &str)] = &[
        (Self::Usage, "usage"),
        (Self::Levels, "levels"),
        (Self::Making, "making"),
        (Self::Limits, "limits"),
        (Self::Example, "example"),
        (Self::Questions, "questions"),
        (Self::Sources, "sources"),
    ];
}

impl Topic {
    /// The path of a lesson's own page, from the site's folder. Other sites keep it, so it never changes.
    pub fn page(self, language: crate::i18n::Language) -> String {
        format!("{}/learn/{}.html", language.id(), self.id())
    }

    /// What `learn` opens.
    pub fn from_id(id: &str) -> Option<Self> {
        let lesson = Technique::from_id(id).map(Self::Lesson);
        lesson.or(Primer::from_id(id).map(Self::Primer))
    }

    /// What `drill` opens: exercises, or the topic itself where it has none.
    pub fn drill_from_id(id: &str) -> Option<Self> {
        let drilled = Technique::from_id(id).filter(|technique| technique.has_exercises());
        drilled.map(Self::Drill).or(ChapterId::from_id(id).map(Self::Mixed)).or(Self::from_id(id))
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Primer(primer) => primer.id(),
            Self::Lesson(technique) | Self::Drill(technique) => technique.id(),
            Self::Mixed(chapter) => chapter.id(),
        }
    }

    pub fn is_drill(self) -> bool {
        matches!(self, Self::Drill(_) | Self::Mixed(_))
    }

    /// The index reaches a technique's exercises through its lesson.
    pub fn in_index(self) -> Self {
        match self {
            Self::Drill(technique) => Self::Lesson(technique),
            listed => listed,
        }
    }

    pub fn pairs(self) -> Pairs {
        let mut pairs = Pairs::default();
        pairs.set(if self.is_drill() { Param::Drill } else { Param::Learn }, self.id());
        pairs
    }
}
