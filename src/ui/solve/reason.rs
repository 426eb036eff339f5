//! Why a step holds, and the links of its chain, which can be lit one at a time.

use leptos::prelude::*;
use web_sys::MouseEvent;

use super::Store;
use crate::i18n::{Message, t};
use crate::state::ScrollTarget;
use crate::state::solve::{ShownStep, tutor};
use crate::ui::scroll::{Motion, node_when};
use crate::ui::widgets::{Icon, Sentence, icons, say};

#[component]
pub fn Why(
    store: Store,
    showing: ShownStep,
    /// What puts this step on the board.
    choose: tutor::Event,
    #[prop(into)] is_chosen: Signal<bool>,
) -> impl IntoView {
    let links = showing.links();
    let walk = (!links.is_empty()).then(|| {
        let (choose, lit) = (store.sends(choose), store.show(|state| state.link_on_show()));
        let light = move |event: MouseEvent, index| {
            // The step's row would take the click for itself.
            event.stop_propagation();
            if !is_chosen.get_untracked() {
                choose.run(());
            }
            store.send(tutor::Event::ShowLink(Some(index)));
        };
        let item = |(index, words): (usize, Message)| {
            let is_lit = move || is_chosen.get() && lit.get() == Some(index);
            view! {
                <li node_ref=node_when(ScrollTarget::Link, &[Motion::IntoView], is_lit) aria-current=move || is_lit().then_some("true") on:click=move |event| light(event, index)>
                    <Sentence words />
                </li>
            }
        };
        let button = view! {
            <button type="button" class="plain walk" data-action="links" on:click=move |event| light(event, 0)>
                <Icon path=icons::LINK />
                <span>{say(t!(links_walk))}</span>
            </button>
            " "
        };
        (button, view! { <ol class="links">{links.into_iter().enumerate().map(item).collect_view()}</ol> })
    });
    // The button comes first, where a phone shows it without scrolling.
    let (button, list) = walk.unzip();
    view! { {button} <Sentence words=showing.reason() /> {list} }
}
