//! The Leptos components. They show the machines of `state`, and send them what the user does.

mod keyboard;
mod learn;
mod make;
mod scroll;
mod shell;
mod solve;
mod store;
mod widgets;

pub use learn::mount as mount_learn;
pub use make::mount as mount_make;
pub use shell::mount as mount_shell;
pub use solve::mount as mount_solve;
