//! Messages as templates print them.

use std::fmt;

use jiff::ZonedDateTime;
use jiff::tz::TimeZone;
use siembra_engine::{Arg, Language, Message};

use crate::i18n;
use crate::time::Time;

/// A message that prints in the reader's language. Templates escape it like any other text.
#[derive(Clone, Debug)]
pub struct Phrase {
    message: Message,
    language: Language,
}

impl Phrase {
    pub fn new(message: Message, language: Language) -> Self {
        Self { message, language }
    }

    #[must_use]
    pub fn with(self, name: &'static str, value: impl ToArg) -> Self {
        Self {
            message: self.message.with(name, value.to_arg()),
            ..self
        }
    }

    /// Fills in the parts of a date. The year is passed as text, so that it gets no thousands separator.
    pub(super) fn at(self, time: &ZonedDateTime) -> Self {
        self.with("weekday", time.weekday().to_monday_one_offset())
            .with("day", time.day())
            .with("month", time.month())
            .with("year", time.year().to_string())
            .with("clock", time.strftime("%H:%M").to_string())
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&i18n::text(&self.message, self.language))
    }
}

/// Like `Into<Arg>`, but it accepts the nested references that Askama passes.
pub trait ToArg {
    fn to_arg(&self) -> Arg;
}

impl<T: ToArg + ?Sized> ToArg for &T {
    fn to_arg(&self) -> Arg {
        T::to_arg(self)
    }
}

/// Compares two values in a template, where `==` fails if their depths of reference differ.
pub fn same_text(one: impl fmt::Display, other: impl fmt::Display) -> bool {
    let [one, other] = [one.to_string(), other.to_string()];
    one == other
}

/// Like `Borrow<T>`, but it accepts the nested references that Askama passes.
pub trait DeepBorrow<T> {
    fn deep_borrow(&self) -> &T;
}

impl<T, L: DeepBorrow<T>> DeepBorrow<T> for &L {
    fn deep_borrow(&self) -> &T {
        L::deep_borrow(self)
    }
}

macro_rules! deep_borrow {
    ($($kind:ty),*) => {$(
        impl DeepBorrow<$kind> for $kind {
            fn deep_borrow(&self) -> &$kind {
                self
            }
        }
    )*};
}
deep_borrow!(Message, Time, TimeZone);

macro_rules! to_arg {
    ($($kind:ty),* => |$value:ident| $arg:expr) => {$(
        impl ToArg for $kind {
            fn to_arg(&self) -> Arg {
                let $value = self;
                $arg
            }
        }
    )*};
}
to_arg!(i8, i16, i32, u8, u16, u32, u64, usize => |number| Arg::Number(*number as i64));
to_arg!(i64 => |number| Arg::Number(*number));
to_arg!(str, String => |text| Arg::Text(text.to_string()));
to_arg!(Message => |message| Arg::Message(message.clone()));
to_arg!(Phrase => |phrase| Arg::Message(phrase.message.clone()));
