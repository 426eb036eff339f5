//! The machines together, in a browser that is simulated: by example, and under random use.

mod acts;
mod browser;
mod class;
mod code;
mod guide;
mod hints;
mod keyboard;
mod learn;
mod lost_work;
mod make;
mod memory;
mod paper;
mod photo;
mod play;
mod random;
mod random_make;
mod reading;
mod rules;
mod series;
mod solve;
mod tutor;
mod ways_in;
