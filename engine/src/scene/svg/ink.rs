//! Writing SVG elements.
//!
//! A figure is a stack of flat layers, and each layer of all its copies is one path. That keeps a
//! picture small without `<defs>`, whose ids would clash between the boards of one page.

use std::fmt::Write;

use crate::scene::Point;

#[derive(Clone, Copy)]
pub struct Ink {
    colour: &'static str,
    /// The width of the stroke; 0 fills the path instead.
    width: i32,
    /// Out of 100.
    opacity: u8,
    /// Whether a stroked path is filled as well.
    solid: bool,
}

pub const fn fill(colour: &'static str) -> Ink {
    stroke(colour, 0)
}

pub const fn stroke(colour: &'static str, width: i32) -> Ink {
    Ink {
        colour,
        width,
        opacity: 100,
        solid: width == 0,
    }
}

/// One layer of a figure: a relative path that begins at an offset from the figure's centre.
#[derive(Clone, Copy)]
pub struct Layer {
    ink: Ink,
    offset: Point,
    path: &'static str,
}

/// A very short stroke with round caps is the briefest way to write a disc.
pub const DOT: &str = "h.1";

pub const fn disc(colour: &'static str, x: i32, y: i32, radius: i32) -> Layer {
    stroke(colour, 2 * radius).along(x, y, DOT)
}

impl Ink {
    pub const fn faint(self, opacity: u8) -> Self {
        Self { opacity, ..self }
    }

    /// Filling and stroking together rounds a shape's corners.
    pub const fn solid(self) -> Self {
        Self {
            solid: true,
            ..self
        }
    }

    pub const fn along(self, x: i32, y: i32, path: &'static str) -> Layer {
        Layer {
            ink: self,
            offset: Point::new(x, y),
            path,
        }
    }
}

impl Layer {
    pub const fn faint(self, opacity: u8) -> Self {
        Self {
            ink: self.ink.faint(opacity),
            ..self
        }
    }
}

#[derive(Default)]
pub struct Canvas(String);

impl Canvas {
    pub fn write(&mut self, markup: std::fmt::Arguments<'_>) {
        // Writing to a string cannot fail.
        let _ = self.0.write_fmt(markup);
    }

    pub fn finish(self) -> String {
        self.0
    }

    pub fn path(&mut self, ink: Ink, path: &str) {
        if path.is_empty() {
            return;
        }
        let Ink { colour, width, .. } = ink;
        self.0.push_str("<path");
        if ink.solid {
            self.write(format_args!(r#" fill="{colour}""#));
        }
        if width > 0 {
            self.write(format_args!(r#" stroke="{colour}" stroke-width="{width}""#));
        }
        if ink.opacity < 100 {
            self.write(format_args!(r#" opacity=".{:02}""#, ink.opacity));
        }
        self.write(format_args!(r#" d="{path}"/>"#));
    }

    /// Draws a copy of a figure at each place.
    pub fn stamp(&mut self, figure: &[Layer], places: &[Point]) {
        for layer in figure {
            let copies = places
                .iter()
                .map(|at| from(at.moved(layer.offset.x, layer.offset.y), layer.path));
            self.path(layer.ink, &copies.collect::<String>());
        }
    }

    pub fn group(&mut self, attributes: &str, draw: impl FnOnce(&mut Self)) {
        self.write(format_args!("<g {attributes}>"));
        draw(self);
        self.0.push_str("</g>");
    }

    /// Writes text centred on `at`. The font size is set by the enclosing group.
    pub fn text(&mut self, at: Point, size: i32, attributes: &str, text: &str) {
        let (x, y, text) = (at.x, at.y + size * 35 / 100, escape(text));
        self.write(format_args!(
            r#"<text x="{x}" y="{y}"{attributes}>{text}</text>"#
        ));
    }
}

pub fn from(at: Point, path: &str) -> String {
    // A board has hundreds of paths, so the space is reserved once rather than grown by `format!`.
    let mut text = String::with_capacity(12 + path.len());
    let _ = write!(text, "M{} {}{path}", at.x, at.y);
    text
}

pub fn segment(start: Point, end: Point) -> String {
    from(start, &format!("L{} {}", end.x, end.y))
}

pub fn circle(centre: Point, radius: i32) -> String {
    let half = |across: i32| format!("a{radius} {radius} 0 1 0 {across} 0");
    from(
        centre.moved(-radius, 0),
        &(half(2 * radius) + &half(-2 * radius)),
    )
}

pub fn rectangle(corner: Point, width: i32, height: i32) -> String {
    from(corner, &format!("h{width}v{height}h-{width}z"))
}

pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}
