mod drawing;
mod pictures;
mod rules;
