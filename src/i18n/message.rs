//! A sentence of `locales/` with its values, before a language is chosen.

use crate::sudoku::{Candidate, Cell, Role};

/// One item for each key of `locales/`, written by `build.rs`.
#[allow(non_camel_case_types)]
pub mod words {
    use super::{Arg, Message};

    include!(concat!(env!("OUT_DIR"), "/words.rs"));
}

/// `t!(key, name = value, …)` is the message with that key. The compiler checks key and names.
macro_rules! t {
    ($key:ident $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::words::$key { $($name: $crate::i18n::Arg::from($value)),* }.message()
    };
}
pub(crate) use t;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    /// A line for each language, with a tab between its plural forms.
    pub(super) template: &'static str,
    pub(super) args: Vec<Arg>,
}

impl Message {
    #[inline(never)]
    fn new<const N: usize>(template: &'static str, args: [Arg; N]) -> Self {
        Self { template, args: args.into() }
    }
}

/// What fills a placeholder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arg {
    Number(u64),
    /// Notation that reads left to right in any language, such as `R5C2`.
    Notation(String),
    /// Text that is shown just as it came.
    Quoted(String),
    Message(Message),
    /// `R5C2`, or with Arabic-Indic digits «صـ٥ عـ٢».
    Cell(Cell),
    /// `R5C2 = 3`.
    Candidate(Candidate),
    /// Joined as "a, b and c".
    List(Vec<Arg>),
    Marked(Role, Box<Arg>),
}

/// Implements `From<kind> for Arg`, for each `value: kind => arg`.
macro_rules! arg_from {
    ($($value:ident: $kind:ty => $arg:expr,)*) => {$(
        impl From<$kind> for Arg {
            fn from($value: $kind) -> Self {
                $arg
            }
        }
    )*};
}
pub(super) use arg_from;

arg_from! {
    number: u64 => Self::Number(number),
    number: u32 => Self::Number(number.into()),
    number: u8 => Self::Number(number.into()),
    number: usize => Self::Number(number as u64),
    message: Message => Self::Message(message),
}
