//! The book's stylesheet and script. The stylesheet begins with the site's own, so they look alike.

use std::collections::HashMap;

use anyhow::Result;
use mdbook_core::utils::fs;
use siembra_engine::Language;

use super::languages;
use super::site::Site;

const SITE_STYLES: [&str; 5] = ["tokens", "base", "frame", "forms", "components"];
const STYLES: [&str; 3] = ["layout", "chapter", "print"];
/// Classic scripts, since a browser refuses modules from a folder on disk.
const SCRIPTS: [&str; 4] = ["page", "stepper", "search", "exercise"];

/// Gives the address of each shared file, by the name that the template knows it by.
pub fn share(site: &mut Site) -> Result<HashMap<String, String>> {
    let asset = |name: &str| fs::read_to_string(format!("api/web/assets/{name}"));
    let own = |name: &str| fs::read_to_string(format!("book/theme/{name}"));
    let (mut styles, mut script) = (String::new(), String::new());
    for name in SITE_STYLES {
        styles += &asset(&format!("{name}.css"))?;
    }
    for name in STYLES {
        styles += &own(&format!("{name}.css"))?;
    }
    for name in SCRIPTS {
        script += &format!(
            "(() => {{\n\"use strict\";\n{}}})();\n",
            own(&format!("{name}.js"))?
        );
    }
    let logo = site.share("svg", asset("logo.svg")?);
    let grain = site.share("svg", asset("grain.svg")?);
    let styles = styles
        .replace("logo.svg", &logo)
        .replace("grain.svg", &grain);
    let styles = site.share("css", styles);
    let front = own("front.html")?
        .replace("@@styles@@", styles.trim_start_matches("../"))
        .replace("@@language@@", Language::default().code())
        .replace("@@books@@", &languages::front_page_links()?);
    site.files.insert("index.html".into(), front);
    Ok(HashMap::from([
        ("styles".into(), styles),
        ("script".into(), site.share("js", script)),
        ("logo".into(), logo),
    ]))
}
