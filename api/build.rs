//! Builds the books into the program. Given arguments, it is the tool behind `book/author`.

#[path = "../book/preprocessor/mod.rs"]
mod book;

const MESSAGES: &str = "api/messages";

/// Without this check, a language that lacked its folder would show codes in place of words.
fn check_message_folders() -> anyhow::Result<()> {
    for language in siembra_engine::Language::ALL {
        let folder = std::path::Path::new(MESSAGES).join(language.code());
        anyhow::ensure!(folder.is_dir(), "{} is missing", folder.display());
    }
    Ok(())
}

fn main() -> std::process::ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let result = if arguments.is_empty() {
        // These are embedded by macros, which do not notice a new file.
        for folder in ["migrations", MESSAGES, "api/http/pages/assets"] {
            println!("cargo::rerun-if-changed={folder}");
        }
        show_ids_as_text();
        pack_relocations();
        check_message_folders().and_then(|()| book::embed())
    } else {
        book::author::run(&arguments)
    };
    match result {
        Ok(()) => std::process::ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error:#}");
            std::process::ExitCode::FAILURE
        }
    }
}

/// Unpacked, the program's relocations are megabytes that are read at start-up and stay resident.
/// Only glibc 2.36 and later can load packed ones. A linker that the builder chose may refuse the
/// option, as gold does, or link for an older glibc.
fn pack_relocations() {
    let setting = |name| std::env::var(name).unwrap_or_default();
    let target = setting("TARGET");
    let is_native = target.ends_with("-linux-gnu") && target == setting("HOST");
    let is_usual_linker =
        setting("RUSTC_LINKER").is_empty() && !setting("CARGO_ENCODED_RUSTFLAGS").contains("link");
    if is_native && is_usual_linker && glibc_version().is_some_and(|version| version >= (2, 36)) {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
}

fn glibc_version() -> Option<(u32, u32)> {
    let mut getconf = std::process::Command::new("getconf");
    let said = String::from_utf8(getconf.arg("GNU_LIBC_VERSION").output().ok()?.stdout).ok()?;
    let mut numbers = said.trim().strip_prefix("glibc ")?.split('.');
    Some((numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?))
}

/// Ids are types of their own in the code, and plain strings in the OpenAPI document.
fn show_ids_as_text() {
    let words = include_str!("id.rs").split(|c: char| !c.is_alphanumeric());
    let types = words.filter(|word| word.len() > 2 && word.ends_with("Id"));
    let alias = |config: utoipa_config::Config<'static>, name| config.alias_for(name, "String");
    types
        .fold(utoipa_config::Config::new(), alias)
        .write_to_file();
}
