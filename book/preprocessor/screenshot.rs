//! Pictures of the site's pages, which `tests/browser/support/guide-pictures.js` takes.

use anyhow::{Context, Result};
use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;

use super::chapter::Chapter;
use super::syntax::Directive;
use super::words::escape;

const LAPTOP: (u32, u32) = (1024, 640);
const PHONE: (u32, u32) = (360, 640);

pub fn figure(chapter: &mut Chapter, directive: &mut Directive) -> Result<String> {
    let is_phone = directive.arguments.flag("phone");
    let (width, height) = if is_phone { PHONE } else { LAPTOP };
    let name = directive.arguments.word("a picture's name")?;
    let caption = directive.caption.context("a screenshot needs a caption")?;
    let language = chapter.words.language.code();
    let file = format!("{language}/screenshots/{name}.webp");
    let picture = std::fs::read(chapter.output.sources.join(&file))
        .with_context(|| format!("cannot read {file}"))?;

    // The built book can hold only text files, so the picture is wrapped in an SVG.
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"><image width="{width}" height="{height}" href="data:image/webp;base64,{}"/></svg>"#,
        BASE64.encode(picture)
    );
    let (source, caption) = (
        chapter.output.add_shared_file("svg", svg),
        escape(caption.trim()),
    );
    let image = chapter.placeholder(format!(
        r#"<img loading="lazy" src="{source}" alt="{caption}" width="{width}" height="{height}">"#
    ));
    Ok(format!(
        "\n\n<figure class=\"screenshot\">{image}<figcaption aria-hidden=\"true\">{caption}</figcaption></figure>\n\n"
    ))
}
