//! Lists the site's languages: one for each folder of `messages/`.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    // This also covers the message loader's macro, which would not notice a new file.
    println!("cargo::rerun-if-changed=messages");

    let mut codes = Vec::new();
    for entry in fs::read_dir("messages")? {
        let entry = entry?;
        if !entry.file_type()?.is_dir() {
            continue;
        }
        let code = entry.file_name().to_string_lossy().into_owned();
        if !(2..=3).contains(&code.len()) || !code.bytes().all(|it| it.is_ascii_lowercase()) {
            let rule = "name a language's folder by its code, of two or three small letters";
            return Err(format!("engine/messages/{code}: {rule}").into());
        }
        codes.push(code);
    }
    codes.sort();

    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("language_codes.rs"), format!("&{codes:?}"))?;
    Ok(())
}
