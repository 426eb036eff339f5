//! The machines together, in a browser that is simulated: by example, and under random use.

mod browser;
mod learn;
mod make;
mod paper;
mod photo;
mod random;
mod random_make;
mod reading;
mod solve;
mod tutor;
