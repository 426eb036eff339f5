//! One topic of the help.

use leptos::prelude::*;

use super::{Article, go};
use crate::draw::Board;
use crate::explain::help::{self, Block};
use crate::format::link::{Help, PuzzleLink, Topic};
use crate::i18n::t;
use crate::ui::widgets::{Button, Figure, Sentence, icons, say};

#[component]
pub fn HelpView(help: Help) -> impl IntoView {
    view! {
        <Article topic=Topic::Help(help)>
            <div class="card prose">{help::blocks(help).into_iter().map(block).collect_view()}</div>
        </Article>
    }
}

fn block(block: Block) -> AnyView {
    match block {
        Block::Heading(words) => view! { <h3>{say(words)}</h3> }.into_any(),
        Block::Paragraph(words) => view! { <p><Sentence words /></p> }.into_any(),
        Block::Steps(items) => {
            let items = items.into_iter().map(|words| view! { <li><Sentence words /></li> });
            view! { <ol>{items.collect_view()}</ol> }.into_any()
        }
        Block::Puzzle(givens) => {
            let (go, link) = (go(), PuzzleLink::hints(&givens).pairs().to_string());
            view! {
                <Figure board=Board::of(givens).numbered() name=t!(help_example_title) />
                <Button
                    label=t!(help_example_load)
                    icon=icons::PEN
                    class="primary"
                    on_press=move || go.run(link.clone())
                />
            }
            .into_any()
        }
        Block::Source(words, address) => {
            view! { <p><a href=address>{say(words)}</a></p> }.into_any()
        }
    }
}
