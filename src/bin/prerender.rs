//! Prints the help, for the page to carry before any script runs.

fn main() {
    print!("{}", waraqa::internal::arabic_help());
}
