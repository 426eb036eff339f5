//! The job on show with its own fields, and the links to the other jobs.

use leptos::prelude::*;

use super::Store;
use super::fields::{Field, Remark, confirm};
use crate::i18n::t;
use crate::state::ScrollTarget;
use crate::state::make::{Event, Job, SheetState};
use crate::ui::scroll::{Motion, node};
use crate::ui::widgets::{Icon, icons, say};

#[component]
pub fn JobFields(store: Store) -> impl IntoView {
    let job = store.select(|state| state.forms.job());
    let heading =
        move || if job.get() == Job::Sheet { t!(site_purpose) } else { job.get().label() };
    let fields = move || {
        job.get().main_fields().iter().map(|&param| view! { <Field store param /> }).collect_view()
    };
    view! {
        <div
            node_ref=node(ScrollTarget::Job, &[Motion::ToTop])
            class=move || format!("job job-{}", job.get().name())
            on:keydown=move |event| confirm(store, &event)
        >
            <div class="job-head">
                <h2
                    node_ref=node(ScrollTarget::Job, &[Motion::Focus])
                    tabindex="-1"
                    data-job=move || job.get().name()
                >
                    {say(Signal::derive(heading))}
                </h2>
                <Show when=move || job.get() != Job::Sheet>
                    <JobLink store job=Job::Sheet icon=icons::BACK />
                </Show>
            </div>
            <div class="job-fields">{fields}</div>
            <Remark words=store.select(SheetState::job_note) />
        </div>
    }
}

#[component]
pub fn OtherJobs(store: Store) -> impl IntoView {
    let jobs = store.select(|state| {
        let others = Job::STANDING[1..].iter().copied().chain(state.forms.last_own());
        Vec::from_iter(others.filter(|&job| job != state.forms.job()))
    });
    view! {
        <nav class="other-jobs" aria-label=say(t!(other_jobs))>
            {move || jobs.get().into_iter().map(|job| view! { <JobLink store job /> }).collect_view()}
        </nav>
    }
}

#[component]
fn JobLink(store: Store, job: Job, #[prop(optional)] icon: Option<&'static str>) -> impl IntoView {
    view! {
        <button
            type="button"
            class="plain"
            data-job=job.name()
            on:click=move |_| store.send(Event::Choose(job))
        >
            {icon.map(|path| view! { <Icon path /> })}
            <span>{say(job.label())}</span>
        </button>
    }
}
