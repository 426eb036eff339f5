//! Taking the eye, and the keyboard, to a place on the screen. A component says which of its nodes
//! stands for a place by giving it one of these references.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::html::ElementType;
use leptos::prelude::*;
use leptos::task::{spawn_local, tick};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::browser::dom;
use crate::state::ScrollTarget;

/// What is done with a node when its place is asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    /// Scrolls only as far as needed.
    IntoView,
    ToTop,
    /// Gives it the keyboard, without scrolling.
    Focus,
}

type Action = Rc<dyn Fn()>;

thread_local! {
    /// In the order in which the components were made, each with a key of its own.
    static ACTIONS: RefCell<Vec<(StoredValue<()>, ScrollTarget, Action)>> = RefCell::default();
}

/// A reference for the node that stands for `target`, if there is one.
pub fn node<E>(target: impl Into<Option<ScrollTarget>>, motions: &'static [Motion]) -> NodeRef<E>
where
    E: ElementType<Output: JsCast + Clone>,
{
    target.into().map_or_else(NodeRef::new, |target| node_when(target, motions, || true))
}

/// The same for one of several, which does so while `is_it`.
pub fn node_when<E>(
    target: ScrollTarget,
    motions: &'static [Motion],
    is_it: impl Fn() -> bool + 'static,
) -> NodeRef<E>
where
    E: ElementType<Output: JsCast + Clone>,
{
    let node = NodeRef::<E>::new();
    on_scroll_to(target, move || {
        if let Some(element) = node.get().filter(|_| is_it()) {
            motions.iter().for_each(|motion| motion.make(element.unchecked_ref()));
        }
    });
    node
}

/// Runs `action` whenever `target` is asked for, as long as the component lives.
pub fn on_scroll_to(target: ScrollTarget, action: impl Fn() + 'static) {
    let key = StoredValue::new(());
    ACTIONS.with_borrow_mut(|actions| actions.push((key, target, Rc::new(action))));
    on_cleanup(move || {
        ACTIONS.with_borrow_mut(|actions| actions.retain(|(other, ..)| *other != key))
    });
}

pub fn scroll_to(target: ScrollTarget) {
    let due: Vec<Action> = ACTIONS.with_borrow(|actions| {
        actions
            .iter()
            .filter(|(_, of, _)| *of == target)
            .map(|(.., action)| action.clone())
            .collect()
    });
    untrack(|| due.iter().for_each(|action| action()));
}

/// Runs once the page shows the changes made so far.
pub fn after_drawing(then: impl FnOnce() + 'static) {
    spawn_local(async move {
        // One tick for the effects, and one for those that they start.
        tick().await;
        tick().await;
        then();
    });
}

/// Runs once the user has seen them.
pub fn after_painting(then: impl FnOnce() + 'static) {
    request_animation_frame(move || request_animation_frame(then));
}

impl Motion {
    fn make(self, element: &HtmlElement) {
        match self {
            Self::IntoView => dom::scroll_to(element, false),
            Self::ToTop => dom::scroll_to(element, true),
            Self::Focus => dom::focus(element),
        }
    }
}
