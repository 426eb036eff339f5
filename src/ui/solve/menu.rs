//! The one menu: what else can be done now, and the games of this visit.

use leptos::ev;
use leptos::html::Dialog;
use leptos::prelude::*;
use web_sys::MouseEvent;

use super::Store;
use crate::draw::Board;
use crate::i18n::{Message, t};
use crate::state::solve::{Action, Event, MenuItem, Target};
use crate::ui::widgets::{Button, Icon, Picture, icons, say};

#[derive(Clone, Copy)]
pub struct MenuIsOpen(pub RwSignal<bool>);

#[component]
pub fn MenuButton(
    #[prop(default = t!(to_tools))] label: Message,
    #[prop(default = "small")] class: &'static str,
) -> impl IntoView {
    let MenuIsOpen(is_open) = expect_context();
    view! { <Button label icon=icons::MENU class action="menu" on_press=move || is_open.set(true) attr:aria-haspopup="dialog" /> }
}

#[component]
pub fn Menu(store: Store) -> impl IntoView {
    let (MenuIsOpen(is_open), dialog) = (expect_context(), NodeRef::<Dialog>::new());
    Effect::new(move || _ = dialog.get().map(|dialog| dialog.show_modal()));
    // Closing it first gives the keyboard back to the page.
    let close = move || {
        if let Some(dialog) = dialog.get_untracked() {
            dialog.close();
        }
        is_open.set(false);
    };
    // Back and Forward turn to other work, which the menu would hide.
    let traversals = window_event_listener(ev::popstate, move |_| close());
    on_cleanup(move || traversals.remove());
    let choose = Callback::new(move |event: Event| {
        close();
        store.send(event);
    });
    let close_from_outside = move |event: MouseEvent| {
        if event.target() == event.current_target() {
            close();
        }
    };
    let (groups, items) = (store.show(Action::groups), store.show(|state| state.menu()));
    let group = move |actions: Vec<Action>| {
        let button = |action| view! { <ActionButton action choose /> };
        view! { <div class="actions">{actions.into_iter().map(button).collect_view()}</div> }
    };
    let item = move |item| view! { <Item store item choose /> };
    view! {
        <dialog node_ref=dialog class="menu" aria-labelledby="menu-title" on:close=move |_| is_open.set(false) on:click=close_from_outside>
            <div>
                <div class="place">
                    <h3 id="menu-title">{say(t!(to_tools))}</h3>
                    <Button label=t!(close) icon=icons::CLOSE class="bare" on_press=close />
                </div>
                {move || groups.get().into_iter().map(group).collect_view()}
                <Show when=move || !items.read().is_empty()>
                    <section class="games" aria-labelledby="games-title">
                        <h4 id="games-title">{say(t!(menu_title))}</h4>
                        {move || items.get().into_iter().map(item).collect_view()}
                    </section>
                </Show>
            </div>
        </dialog>
    }
}

#[component]
fn ActionButton(action: Action, choose: Callback<Event>) -> impl IntoView {
    let path = match action {
        Action::Hint => icons::BULB,
        Action::Check | Action::DigitFirst(_) | Action::AllCandidates(_) => icons::CHECK,
        Action::Reveal => icons::EYE,
        Action::Available => icons::LIST,
        Action::SkipSingles => icons::SKIP,
        Action::FillMarks => icons::MARKS,
        Action::CopyLink => icons::LINK,
        Action::Copy(_) => icons::COPY,
        Action::PrintSteps | Action::PrintBoard => icons::PRINT,
        Action::LayOut => icons::SHARE,
        Action::EditGivens => icons::LOCK,
        Action::Mirror => icons::MIRROR,
        Action::EraseWork => icons::ERASE,
        Action::StartAgain => icons::PLUS,
    };
    let is_on = match action {
        Action::DigitFirst(is_on) | Action::AllCandidates(is_on) => Some(is_on.to_string()),
        _ => None,
    };
    view! {
        <button
            type="button"
            data-action=action.hook()
            data-mode=(action == Action::EditGivens).then_some("given")
            aria-pressed=is_on
            on:click=move |_| choose.run(action.event())
        >
            <Icon path />
            <span>{say(action.label())}</span>
        </button>
    }
}

#[component]
fn Item(store: Store, item: MenuItem, choose: Callback<Event>) -> impl IntoView {
    let MenuItem { target, givens, title, note } = item;
    let is_shown = store.show(move |state| target == Target::Game(state.game().id()));
    view! {
        <button
            type="button"
            data-game=matches!(target, Target::Game(_)).then(|| givens.to_string())
            aria-current=move || is_shown.get().then_some("true")
            on:click=move |_| choose.run(target.event())
        >
            <Picture board=Board::of(givens) />
            <span><b>{say(title)}</b> " " <span class="note">{say(note)}</span></span>
        </button>
    }
}
