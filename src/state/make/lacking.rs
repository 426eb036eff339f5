//! The characters of a title, an author or an imprint that a PDF cannot have.

use super::{FileKind, Setting, SheetState};
use crate::draw::spelling;
use crate::format::link::{Param, PrintOptions, capped, imprint_lines};
use crate::i18n::{Arg, Message, t};

/// Why these options cannot go into a PDF.
pub(super) fn lacking(options: &PrintOptions) -> Option<Message> {
    let in_book = [(Param::Author, &options.author), (Param::Imprint, &options.imprint)];
    let printed = in_book.into_iter().filter(|_| options.is_book());
    [(Param::Title, &options.title)]
        .into_iter()
        .chain(printed)
        .find_map(|(param, typed)| lacking_in(param, typed))
}

pub(super) fn lacking_in(param: Param, typed: &str) -> Option<Message> {
    let printed =
        if param == Param::Imprint { imprint_lines(typed).join("\n") } else { capped(typed) };
    let characters = spelling::lacking(&printed).join(" ");
    (!characters.is_empty())
        .then(|| t!(pdf_lacks, setting = param.label(), characters = Arg::typed(&characters)))
}

impl SheetState {
    /// Takes them out of the fields, where the user sees it, and goes on to the file.
    pub(super) fn save_without_lacking(&mut self, kind: FileKind) {
        for param in [Param::Title, Param::Author, Param::Imprint] {
            let typed = self.forms.shown(param).map(|setting| setting.text());
            let kept = typed.filter(|typed| lacking_in(param, typed).is_some());
            if let Some(setting) =
                kept.and_then(|typed| Setting::parse(param, &spelling::without_lacking(&typed)))
            {
                self.change(setting);
            }
        }
        self.want_file(kind);
    }
}
