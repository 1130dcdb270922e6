//! The words of the book's buttons, headings and labels, from `book/messages`.

use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use fluent_templates::{ArcLoader, Loader};
use siembra_engine::Language;

pub struct Words {
    pub language: Language,
    loader: ArcLoader,
}

impl Words {
    pub fn load(language: Language) -> Result<Self> {
        let folder = Path::new("book/messages").join(language.code());
        ensure!(folder.is_dir(), "{} is missing", folder.display());
        let loader = ArcLoader::builder(Path::new("book/messages"), language.identifier())
            .customize(|bundle| bundle.set_use_isolating(false))
            .build()
            .map_err(|error| anyhow!("book/messages: {error}"))?;
        Ok(Self { language, loader })
    }

    pub fn get(&self, key: &str) -> Result<String> {
        self.with(key, &[])
    }

    pub fn with(&self, key: &str, arguments: &[(&'static str, &str)]) -> Result<String> {
        let arguments = arguments.iter();
        let arguments = arguments.map(|&(name, value)| (name.into(), value.to_owned().into()));
        self.loader
            .try_lookup_with_args(&self.language.identifier(), key, &arguments.collect())
            .ok_or_else(|| anyhow!("book/messages/{} lacks {key}", self.language.code()))
    }

    /// Writes a whole number with the language's thousands separator.
    pub fn number(&self, number: i128) -> String {
        let conventions = self.language.conventions();
        let digits = number.unsigned_abs().to_string();
        let is_grouped = digits.len() >= conventions.group_from_digits;
        let mut text = String::from(if number < 0 { "−" } else { "" });
        for (index, digit) in digits.chars().enumerate() {
            if is_grouped && index > 0 && (digits.len() - index).is_multiple_of(3) {
                text.push(conventions.thousands_separator);
            }
            text.push(digit);
        }
        text
    }
}

pub fn escape(text: &str) -> String {
    mdbook_core::utils::escape_html_attribute(text).into_owned()
}
