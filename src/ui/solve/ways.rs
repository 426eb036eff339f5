//! An empty Solve: the ways in that follow the text box.

use leptos::html::Section;
use leptos::prelude::*;

use super::Store;
use super::menu::MenuButton;
use super::message::Trouble;
use super::photo::{PhotoButtons, PhotoNote};
use super::sheet_place::SheetPlaceForm;
use super::text::FileButton;
use crate::browser::dom;
use crate::format::link::Play;
use crate::i18n::{t, words};
use crate::state::ScrollTarget;
use crate::state::solve::{Direction, Target, game, games, new_puzzle, sheet_place};
use crate::sudoku::Level;
use crate::ui::scroll::{Motion, node};
use crate::ui::widgets::{Button, Select, icons, say};

#[component]
pub fn Ways(store: Store) -> impl IntoView {
    // A digit or a paste can then start a game at once.
    let section = node::<Section>(ScrollTarget::Board, &[Motion::Focus]);
    Effect::new(move || {
        if let Some(section) = section.get().filter(|_| !dom::has_focus("textarea")) {
            dom::focus(&section);
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    });
    let is_form_open = store.show(|state| state.new_puzzles().form.is_open);
    let is_making = store.show(|state| state.new_puzzles().is_making());
    let can_return = store.show(|state| state.game().editor().can_go(Direction::Undo));
    let has_games = store.show(|state| {
        state.menu().iter().any(|item| item.target != Target::Game(state.game().id()))
    });
    view! {
        <section node_ref=section class="ways-in" class:busy=store.show(|state| state.is_reading()) tabindex="-1" aria-labelledby="ways-title">
            <PhotoNote store />
            <Trouble words=store.show(|state| state.game().tutor().trouble().cloned()) />
            <p class="working" aria-hidden="true">{say(t!(solver_busy))}</p>
            <h3 id="ways-title">{say(t!(ways_title))}</h3>
            <div class="tiles">
                <PhotoButtons />
                <Button label=t!(way_type) icon=icons::GRID action="type" on_press=store.sends(game::Event::StartTyping) />
                <Button
                    label=t!(way_sheet)
                    icon=icons::PRINT
                    action="from-sheet"
                    on_press=store.sends(new_puzzle::Event::Form(sheet_place::Event::Toggle))
                    attr:aria-expanded=move || is_form_open.get().to_string()
                />
                <Show when=move || is_form_open.get()>
                    <SheetPlaceForm store />
                </Show>
                <NewPuzzle store />
                <FileButton />
            </div>
            <Show when=move || is_making.get()>
                <div class="search place">
                    <p role="status">{say(t!(play_making))}</p>
                    <Button label=t!(photo_cancel) class="plain" action="stop" on_press=store.sends(new_puzzle::Event::Stop) />
                </div>
            </Show>
            <div class="inlets">
                <Show when=move || can_return.get()>
                    <Button label=t!(way_back) icon=icons::UNDO class="plain" action="undo" on_press=store.sends(games::Event::Travel(Direction::Undo)) />
                </Show>
                <Show when=move || has_games.get()>
                    <MenuButton label=t!(menu_title) class="plain" />
                </Show>
            </div>
        </section>
    }
}

#[component]
fn NewPuzzle(store: Store) -> impl IntoView {
    let level = store.show(|state| state.new_puzzles().level);
    let options = Level::ALL.map(|level| (level.number().to_string(), words::level(level)));
    let choose = move |id: String| {
        if let Some(Play::Level(level)) = Play::from_id(&id) {
            store.send(new_puzzle::Event::ChooseLevel(level));
        }
    };
    let play = move || store.send(new_puzzle::Event::Play(Play::Level(level.get_untracked())));
    view! {
        <div class="new-puzzle">
            <Button label=t!(play_new) icon=icons::NEW action="play" on_press=play />
            <Select
                id="play-level".into()
                label=t!(play_level)
                options=options.to_vec()
                value=Signal::derive(move || level.get().number().to_string())
                on_change=Callback::new(choose)
            />
        </div>
    }
}
