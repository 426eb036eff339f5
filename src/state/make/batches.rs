//! Something that each puzzle's page needs in a locale, which workers make in batches.

use std::sync::Arc;

use crate::i18n::Locale;
use crate::state::RequestId;

#[derive(Clone)]
pub struct Batches<T> {
    pub id: RequestId,
    pub locale: Locale,
    waiting: Vec<Option<Vec<T>>>,
    /// Empty until every batch has come.
    all: Arc<[T]>,
}

impl<T: Clone> Batches<T> {
    pub fn new(id: RequestId, locale: Locale, count: usize) -> Self {
        Self { id, locale, waiting: vec![None; count], all: Arc::default() }
    }

    pub fn receive(&mut self, index: usize, batch: Vec<T>) {
        self.waiting[index] = Some(batch);
        if self.waiting.iter().all(Option::is_some) {
            self.all = self.waiting.drain(..).flatten().flatten().collect();
        }
    }

    pub fn is_complete(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn all(&self) -> Arc<[T]> {
        self.all.clone()
    }
}
