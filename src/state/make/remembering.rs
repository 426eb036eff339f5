//! Make's part of the tab's memory: a line for the screen, then one for each form that was touched.

use super::{Form, Forms, OwnList, Setting, SheetState, Stage};
use crate::format::link::{Pairs, Param, Screen};
use crate::state::{Line, Memory};
use crate::sudoku::Grid;

/// The screen's own line always has this much room, and a typed number is cut to fit it.
const FIRST_LINE_BYTES: usize = 1_000;
const LONGEST_NUMBER: usize = 50;

impl SheetState {
    pub(super) fn memory(&self) -> Memory {
        let untouched = Forms::new(self.forms.opening, self.forms.today);
        let mut room = Memory::room(Screen::Make) - FIRST_LINE_BYTES;
        let mut memory = Memory::default();
        let mut has_current = true;
        for (place, form) in self.forms.all.iter().enumerate() {
            if place > 0 && untouched.all.contains(form) {
                continue;
            }
            if let Some(line) = write_form(form, room) {
                room -= line.len() + 1;
                memory.text += &format!("\n{line}");
            } else {
                has_current &= place > 0;
                memory.lacks_work |= !form.list().is_some_and(|list| list.came_by_link);
            }
        }
        memory.text.insert_str(0, &self.first_line(has_current).to_string());
        memory
    }

    /// Without the form on show, a reload must take it from the address.
    fn first_line(&self, has_current: bool) -> Line {
        let forms = &self.forms;
        let drawn: Vec<_> = forms.drawn.iter().map(u64::to_string).collect();
        let typed: String = forms.typed_number.chars().take(LONGEST_NUMBER).collect();
        let is_held = match &self.stage {
            Stage::Refused(refusal) => refusal.is_in_link,
            stage => matches!(stage, Stage::Empty),
        };
        let mut line = Line::of(Pairs::default());
        line.set("opening", Some(forms.opening));
        line.set("drawn", Some(drawn.join("x")));
        line.set("typed", Some(typed));
        line.set("lists", Some(forms.lists));
        line.set("place", self.place.filter(|_| has_current));
        line.set("addressed", (self.is_addressed || !has_current).then_some(1));
        line.set("empty", is_held.then_some(1));
        line.set("more", self.shows_more_options.then_some(1));
        line
    }

    pub(super) fn recall(&mut self, text: &str) {
        let lines: Vec<_> = text.lines().map(Line::parse).collect();
        let Some((first, rest)) = lines.split_first() else { return };
        let opening = first.number("opening").unwrap_or(self.forms.opening);
        let untouched = Forms::new(opening, self.forms.today);
        let mut forms = untouched.clone();
        let drawn = first.text("drawn").unwrap_or_default();
        forms.drawn = drawn.split('x').filter_map(|number| number.parse().ok()).collect();
        forms.typed_number = first.text("typed").unwrap_or_default();
        forms.lists = first.number("lists").unwrap_or_default();
        for line in rest.iter().rev() {
            if let Some(form) = read_form(line, &untouched) {
                forms.put(form);
            }
        }
        self.forms = forms;
        self.place = first.number("place");
        self.is_addressed = first.has("addressed");
        self.shows_more_options = first.has("more");
        if first.has("empty") {
            self.stage = Stage::Empty;
        }
    }
}

/// Its line, if that is shorter than `room`.
fn write_form(form: &Form, room: usize) -> Option<String> {
    if form.list().is_some_and(|list| list.puzzles.len() * 81 > room) {
        return None;
    }
    // A link says a user's words as they are. It would tidy the other fields, or say them in another way.
    let (linked, typed): (Vec<_>, Vec<_>) =
        form.settings().partition(|setting| setting.param().is_text());
    let mut pairs = Pairs::default();
    for setting in linked {
        pairs.set(setting.param(), &setting.text());
    }
    if let Some(list) = form.list() {
        let puzzles: Vec<_> = list.puzzles.iter().map(|(_, givens)| givens.to_string()).collect();
        pairs.set(Param::Own, &puzzles.join("-"));
    } else {
        pairs.set(Param::Sheet, &form.number.to_string());
    }
    let mut line = Line::of(pairs);
    for setting in typed {
        line.set(setting.param().name(), Some(setting.text()));
    }
    line.set("job", Some(form.job().name()));
    if let Some(list) = form.list() {
        let numbers: Vec<_> = list.puzzles.iter().map(|(number, _)| number.to_string()).collect();
        line.set("list", Some(list.id));
        line.set("numbers", Some(numbers.join("x")));
        line.set("linked", list.came_by_link.then_some(1));
        line.set("flawed", list.keeps_flawed.then_some(1));
    }
    Some(line.to_string()).filter(|line| line.len() < room)
}

fn read_form(line: &Line, untouched: &Forms) -> Option<Form> {
    let pairs = Pairs::parse(&line.to_string());
    let job = line.text("job")?;
    let mut form = match untouched.all.iter().find(|form| form.job().name() == job) {
        Some(form) => {
            let mut form = form.clone();
            form.number = pairs.get(Param::Sheet)?.parse().ok()?;
            form
        }
        None => {
            let numbers = line.text("numbers")?;
            let numbers = numbers.split('x').filter_map(|number| number.parse().ok());
            Form::own(OwnList {
                id: line.number("list")?,
                puzzles: numbers.zip(pairs.get(Param::Own)?.split('-').map(Grid::drawn)).collect(),
                came_by_link: line.has("linked"),
                keeps_flawed: line.has("flawed"),
            })
        }
    };
    for &param in Param::ALL {
        let text = line.text(param.name()).or(pairs.get(param).map(String::from));
        if let Some(setting) = text.and_then(|text| Setting::parse(param, &text)) {
            form.set(setting);
        }
    }
    Some(form)
}
