//! Boards to look at.

use leptos::prelude::*;

use super::{say, use_locale};
use crate::draw::svg::{self, Palette};
use crate::draw::{Board, board_rows_html};
use crate::i18n::Message;

#[component]
pub fn Picture(#[prop(into)] board: Signal<Board>) -> impl IntoView {
    let locale = use_locale();
    let drawing = Memo::new(move |_| board.read().drawing(locale.get().numerals));
    let pieces = move || svg::pieces(&drawing.read(), Palette::Screen);
    view! {
        <div aria-hidden="true">
            <svg class="picture" viewBox=svg::view_box(&drawing.read_untracked()) role="none">
                <For each=pieces key=String::clone let:piece><g inner_html=piece></g></For>
            </svg>
        </div>
    }
}

/// A board for a screen reader alone.
#[component]
pub fn BoardTable(board: Board, name: Message) -> impl IntoView {
    let locale = use_locale();
    let rows = move || board_rows_html(&board, locale.get());
    view! { <div class="unseen" role="table" aria-label=say(name) inner_html=rows></div> }
}

#[component]
pub fn Figure(board: Board, name: Message, #[prop(optional)] is_captioned: bool) -> impl IntoView {
    view! {
        <figure class="board">
            {is_captioned.then(|| view! { <figcaption>{say(name.clone())}</figcaption> })}
            <Picture board=board.clone() />
            <BoardTable board name />
        </figure>
    }
}
