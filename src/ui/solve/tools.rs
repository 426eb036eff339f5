//! What else can be done with the board.

use leptos::prelude::*;

use super::Store;
use crate::format::notation::Notation;
use crate::i18n::t;
use crate::state::ScrollTarget;
use crate::state::solve::{Direction, Event, SolveState, Want, export, game, games, tutor};
use crate::ui::scroll::{Motion, node};
use crate::ui::widgets::{Button, Checkbox, CopiedLink, icons, say};

#[component]
pub fn Tools(store: Store) -> impl IntoView {
    let has_digits = store.show(|state| !state.game().position().is_blank());
    let has_work = store.show(|state| state.game().position().has_work());
    let can_redo = store.show(|state| state.game().editor().can_go(Direction::Redo));
    let can_link = store.show(|state| state.link().is_some());
    let is_revealed = store.show(|state| state.revealed().is_some());
    let print =
        store.show(|state| if state.steps().is_some() { t!(print_steps) } else { t!(print_board) });
    let can_reveal = Signal::derive(move || has_digits.get() && !is_revealed.get());
    let copied = store.select(|state| state.copied_link().cloned());
    let position = store.select(SolveState::copied_position);
    let has_site = store.look(|state| state.has_site());
    view! {
        <div id="tools" class="card" role="group" aria-label=say(t!(tools_label))>
            <div class="tools">
                <Button label=t!(check_work) icon=icons::CHECK usable=has_digits on_press=store.sends(tutor::Event::Ask(Want::Check)) />
                <Button label=t!(to_steps) icon=icons::EYE usable=can_reveal on_press=store.sends(tutor::Event::Ask(Want::Steps)) />
                <Button label=t!(fill_all_marks) icon=icons::MARKS usable=has_digits on_press=store.sends(game::Event::FillMarks) />
                <Button label=t!(to_others) icon=icons::LIST action="others" usable=has_digits on_press=store.sends(tutor::Event::Ask(Want::Available)) />
                {has_site.then(|| view! {
                    <Button label=t!(copy_link) icon=icons::LINK action="link" usable=can_link on_press=store.sends(export::Event::CopyLink) />
                })}
                <Button label=t!(copy_line) icon=icons::PASTE action="copy-line" usable=has_digits on_press=store.sends(export::Event::CopyPosition(Notation::Line)) />
                <Button label=t!(copy_candidates) icon=icons::PASTE action="copy-candidates" usable=has_digits on_press=store.sends(export::Event::CopyPosition(Notation::Candidates)) />
                <Button label=print icon=icons::PRINT on_press=store.sends(export::Event::Print) />
                <Button label=t!(lay_out_board) icon=icons::SHARE usable=has_digits on_press=store.sends(export::Event::LayOutBoard) />
                <Button label=t!(redo) icon=icons::REDO usable=can_redo on_press=store.sends(games::Event::Travel(Direction::Redo)) />
                <Button label=t!(mirror) icon=icons::MIRROR usable=has_digits on_press=store.sends(game::Event::Mirror) />
                <Button label=t!(erase_work) icon=icons::ERASE usable=has_work on_press=store.sends(game::Event::EraseWork) />
                <Button label=t!(start_again) icon=icons::PLUS action="clear" on_press=store.sends(games::Event::StartAgain) />
            </div>
            <Checkbox
                label=t!(show_all_candidates)
                checked=store.show(|state| state.shows_all_candidates())
                on_change=Callback::new(move |shows| store.send(Event::ShowAllCandidates(shows)))
            />
            {move || copied.get().map(|copied| view! { <CopiedLink copied /> })}
            {move || position.get().map(|(words, text)| view! {
                <label node_ref=node(ScrollTarget::Copy, &[Motion::IntoView]) id="position-text" class="field">
                    <span>{say(words)}</span>
                    <textarea dir="ltr" wrap="off" readonly rows=text.lines().count().to_string() prop:value=text></textarea>
                </label>
            })}
        </div>
    }
}
