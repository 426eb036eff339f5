mod drawing;
mod owners;
mod pictures;
mod rules;
