//! A step's name and why it holds: in a line, or while it is on show in full, with its chain.

use leptos::prelude::*;

use super::Store;
use crate::draw::step_name_html;
use crate::explain::step;
use crate::format::link::{Screen, Topic};
use crate::i18n::{Message, t};
use crate::state::ScrollTarget;
use crate::state::solve::{Event, ShownStep, export, tutor};
use crate::sudoku::{Step, Technique};
use crate::ui::scroll::{Motion, node_when};
use crate::ui::widgets::{Button, Link, Sentence, icons, say, use_locale};

#[component]
pub fn StepName(step: Step, number: Option<usize>) -> impl IntoView {
    let locale = use_locale();
    view! { <span inner_html=move || step_name_html(&step, number, locale.get())></span> }
}

/// `is_open` holds only while its step is the one on the board.
#[component]
pub fn Why(store: Store, summary: Message, is_open: Memo<bool>) -> impl IntoView {
    move || match is_open.get().then(|| store.look(|state| state.panel().shown_step())).flatten() {
        Some(shown) => view! { <Proof store shown /> }.into_any(),
        None => view! { <Sentence words=summary.clone() /> }.into_any(),
    }
}

#[component]
pub fn Proof(store: Store, shown: ShownStep) -> impl IntoView {
    let (links, technique) = (shown.links(), shown.step.technique());
    let lit = store.show(|state| state.link_on_show());
    let item = |(index, words): (usize, Message)| {
        let is_lit = move || lit.get() == Some(index);
        view! {
            <li
                node_ref=node_when(ScrollTarget::Link, &[Motion::IntoView], is_lit)
                aria-current=move || is_lit().then_some("true")
                on:click=move |_| store.send(tutor::Event::ShowLink(Some(index)))
            >
                <Sentence words />
            </li>
        }
    };
    let has_links = !links.is_empty();
    let chain = step::eureka(&shown.step).map(|line| view! {
        <div class="eureka">
            <code dir="ltr" lang="en" translate="no">{line}</code>
            <Button label=t!(copy_chain) icon=icons::COPY class="bare" action="copy-chain" on_press=store.sends(export::Event::CopyChain) />
        </div>
    });
    let (is_in_steps, is_available) =
        store.look(|state| (state.revealed().is_some(), state.panel().available().is_some()));
    view! {
        <p><Sentence words=shown.reason() /></p>
        <div class="inlets">
            {has_links.then(|| view! {
                <Button label=t!(links_walk) icon=icons::LINK class="plain" action="links" on_press=store.sends(tutor::Event::ShowLink(Some(0))) />
            })}
            {(is_in_steps && !is_available).then(|| view! {
                <Button label=t!(from_here) class="plain" action="from-here" on_press=store.sends(Event::FromHere) />
            })}
            {(!is_in_steps && is_available).then(|| view! {
                <Button label=t!(others_apply) icon=icons::PEN class="plain" on_press=store.sends(tutor::Event::ApplyStep) />
            })}
            {(!technique.is_single()).then(|| view! { <LessonLink store technique /> })}
        </div>
        {has_links.then(|| view! { <ol class="links">{links.into_iter().enumerate().map(item).collect_view()}</ol> })}
        {chain}
    }
}

#[component]
pub fn LessonLink(store: Store, technique: Technique) -> impl IntoView {
    let go = Callback::new(move |link| store.send(Event::Go(link)));
    view! { <Link screen=Screen::Learn to=Topic::Lesson(technique).pairs() go>{say(t!(hint_more))}</Link> }
}
