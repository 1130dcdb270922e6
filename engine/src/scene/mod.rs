//! A position described as things on a board. Its picture, its buttons and its spoken description
//! all come from this.

mod describe;
mod svg;

pub use describe::spoken;

use crate::{Message, Side};

/// The distance between neighbouring sites. Coordinates grow rightwards and downwards.
pub const PITCH: i32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    #[must_use]
    pub const fn moved(self, right: i32, down: i32) -> Self {
        Self::new(self.x + right, self.y + down)
    }

    fn distance_squared(self, other: Self) -> i32 {
        (self.x - other.x).pow(2) + (self.y - other.y).pow(2)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub width: i32,
    pub height: i32,
    pub surface: Surface,
    pub outline: Outline,
    pub lines: Vec<Line>,
    /// In reading order, which is also the order of the keyboard and of a screen reader.
    pub sites: Vec<Site>,
    pub labels: Vec<Label>,
    /// What the board does not show, such as pieces in hand.
    pub notes: Vec<Message>,
    /// What moved to make this frame.
    pub travels: Vec<Travel>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Wood,
    Paper,
    Felt,
    Slate,
    Pond,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outline {
    Rectangle,
    Circle,
    Polygon(Vec<Point>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub from: Point,
    pub to: Point,
    /// Whose goal edge this is; `None` for a line of the board.
    pub owner: Option<Side>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site {
    /// The name that moves use for this site.
    pub name: String,
    /// What to call a site that no move names, such as a store.
    pub title: Option<Message>,
    pub at: Point,
    pub shape: Shape,
    pub content: Content,
    pub mark: Option<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Where lines meet.
    Point,
    /// A hollow for a peg or a marble.
    Hole,
    Cell {
        dark: bool,
    },
    /// A cell of one side's home.
    Camp(Side),
    Pit,
    Store {
        width: i32,
        height: i32,
    },
    LilyPad,
    /// Nothing is drawn but the content.
    Bare,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Empty,
    Seeds(u16),
    Piece(Piece),
}

/// The first side's stones, marbles and blocks are black, its frogs green, and its dots and strokes
/// blue. The second side's are white, orange and red.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Stone(Side),
    Marble(Side),
    Cross,
    Nought,
    Peg,
    Counter,
    /// One cell of an L; neighbouring blocks of a side are drawn as one piece.
    Block(Side),
    Neutral,
    Cat,
    Mouse,
    /// The first side faces right.
    Frog(Side),
    Dot(Side),
    /// A stroke across the site, joining the dots on either side of it.
    Bridge {
        side: Side,
        upright: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Touched by the last move.
    Last,
    /// Where the last move took something.
    Captured,
    /// Singled out: a goal, a winning line, or what a diagram is about.
    Highlight,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub at: Point,
    pub text: String,
}

/// One seed or piece going from one site to another, by their names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Travel {
    pub from: String,
    pub to: String,
}

impl Site {
    pub fn new(name: impl Into<String>, at: Point, shape: Shape, content: Content) -> Self {
        Self {
            name: name.into(),
            title: None,
            at,
            shape,
            content,
            mark: None,
        }
    }

    pub fn piece(&self) -> Option<Piece> {
        match self.content {
            Content::Piece(piece) => Some(piece),
            _ => None,
        }
    }

    #[must_use]
    pub fn titled(self, title: Message) -> Self {
        Self {
            title: Some(title),
            ..self
        }
    }
}

/// The sites that hold each kind of piece, in the order in which the kinds first appear.
fn by_piece<'a>(sites: impl Iterator<Item = &'a Site>) -> Vec<(Piece, Vec<&'a Site>)> {
    let mut kinds: Vec<(Piece, Vec<&Site>)> = Vec::new();
    for (piece, site) in sites.filter_map(|site| Some((site.piece()?, site))) {
        match kinds.iter_mut().find(|(kind, _)| *kind == piece) {
            Some((_, sites)) => sites.push(site),
            None => kinds.push((piece, vec![site])),
        }
    }
    kinds
}

impl Scene {
    pub fn new(width: i32, height: i32, surface: Surface) -> Self {
        Self {
            width,
            height,
            surface,
            outline: Outline::Rectangle,
            lines: Vec::new(),
            sites: Vec::new(),
            labels: Vec::new(),
            notes: Vec::new(),
            travels: Vec::new(),
        }
    }

    pub fn site(&self, name: &str) -> Option<&Site> {
        self.sites.iter().find(|site| site.name == name)
    }

    pub fn holds(&self, name: &str, piece: Piece) -> bool {
        self.site(name)
            .is_some_and(|site| site.content == Content::Piece(piece))
    }

    /// How many seeds a site holds; 0 if it holds anything else.
    pub fn seeds_at(&self, name: &str) -> u16 {
        match self.site(name).map(|site| site.content) {
            Some(Content::Seeds(seeds)) => seeds,
            _ => 0,
        }
    }

    pub fn label(&mut self, at: Point, text: impl Into<String>) {
        self.labels.push(Label {
            at,
            text: text.into(),
        });
    }

    pub fn mark(&mut self, name: &str, mark: Mark) {
        if let Some(site) = self.sites.iter_mut().find(|site| site.name == name) {
            site.mark = Some(mark);
        }
    }

    pub fn travel(&mut self, from: impl Into<String>, to: impl Into<String>) {
        self.travels.push(Travel {
            from: from.into(),
            to: to.into(),
        });
    }

    /// Adds the animation from `before` to this scene. Each new piece is taken to come from the
    /// nearest piece of its kind that left, and any other piece that left is marked as captured.
    #[must_use]
    pub fn reached_from(mut self, before: &Scene) -> Self {
        let changed = |site: &&Site, other: &Scene| {
            matches!(site.content, Content::Piece(_))
                && other
                    .site(&site.name)
                    .is_none_or(|same| same.content != site.content)
        };
        let mut left: Vec<&Site> = before
            .sites
            .iter()
            .filter(|site| changed(site, &self))
            .collect();
        let arrived: Vec<Site> = self
            .sites
            .iter()
            .filter(|site| changed(site, before))
            .cloned()
            .collect();
        for site in &arrived {
            let alike = (0..left.len()).filter(|&index| left[index].content == site.content);
            if let Some(nearest) =
                alike.min_by_key(|&index| left[index].at.distance_squared(site.at))
            {
                self.travel(&left.swap_remove(nearest).name, &site.name);
            }
        }
        for site in left {
            self.mark(&site.name, Mark::Captured);
        }
        self
    }
}
