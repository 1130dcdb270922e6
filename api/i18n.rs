//! Turns messages, the application's and the engine's alike, into sentences.

use std::borrow::Cow;
use std::collections::HashMap;

use fluent_templates::fluent_bundle::FluentValue;
use fluent_templates::static_loader;
use siembra_engine::{Arg, Language, Message};

static_loader! {
    static WORDS = {
        locales: "./api/messages",
        fallback_language: "en",
        // Fluent would wrap each argument in invisible marks, which spoil a code that is copied.
        customise: |bundle| bundle.set_use_isolating(false),
    };
}

/// Looks in `api/messages` first, then among the engine's messages.
pub fn text(message: &Message, language: Language) -> String {
    let argument = |(name, arg): (&Cow<'static, str>, &Arg)| (name.clone(), value(arg, language));
    let args = message.args.iter().map(argument).collect();
    WORDS
        .lookup_single_language(&language.identifier(), &message.code, Some(&args))
        .unwrap_or_else(|_| with_inner_text(message, &args).text(language))
}

/// An engine message may have one of the application's as an argument. The engine cannot look that
/// up, so this replaces it with its text.
fn with_inner_text(
    message: &Message,
    args: &HashMap<Cow<'static, str>, FluentValue<'_>>,
) -> Message {
    let mut flat = message.clone();
    for (name, arg) in &mut flat.args {
        if let Some(FluentValue::String(words)) = args.get(name) {
            *arg = Arg::Text(words.to_string());
        }
    }
    flat
}

/// A message that takes no arguments.
pub fn plain(code: &'static str, language: Language) -> String {
    text(&Message::new(code), language)
}

fn value(arg: &Arg, language: Language) -> FluentValue<'static> {
    match arg {
        Arg::Number(number) => number.into(),
        Arg::Text(words) => words.clone().into(),
        Arg::Message(message) => text(message, language).into(),
        Arg::Sentences(all) => {
            let sentences: Vec<_> = all.iter().map(|one| text(one, language)).collect();
            sentences.join(" ").into()
        }
    }
}
