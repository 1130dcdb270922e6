//! Conjectures as a class writes them on the board, in any language: `a(a + 2)`, `a mod 7 ≠ 0`.

use std::sync::LazyLock;

use super::number::{self, Number, whole};
use crate::{Language, Message, notation};

const LONGEST: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Operator {
    Or,
    And,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Xor,
    Plus,
    Minus,
    Times,
    Over,
    Modulo,
    Power,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Token {
    Number(i64),
    Across,
    Down,
    Open,
    Close,
    Not,
    Floor,
    Operator(Operator),
}

/// The spellings that belong to no language.
const SYMBOLS: &[(&[&str], Token)] = {
    use Operator::*;
    &[
        (&["&&", "∧"], Token::Operator(And)),
        (&["xor", "⊕"], Token::Operator(Xor)),
        (&["||", "∨"], Token::Operator(Or)),
        (&["!=", "<>", "≠"], Token::Operator(Unequal)),
        (&["<=", "≤"], Token::Operator(AtMost)),
        (&[">=", "≥"], Token::Operator(AtLeast)),
        (&["==", "="], Token::Operator(Equal)),
        (&["<"], Token::Operator(Less)),
        (&[">"], Token::Operator(Greater)),
        (&["+"], Token::Operator(Plus)),
        (&["-"], Token::Operator(Minus)),
        (&["*", "x", "·"], Token::Operator(Times)),
        (&["/", ":", "÷"], Token::Operator(Over)),
        (&["%"], Token::Operator(Modulo)),
        (&["^"], Token::Operator(Power)),
        (&["!", "¬"], Token::Not),
        (&["floor"], Token::Floor),
        (&["("], Token::Open),
        (&[")"], Token::Close),
        (&["a", "n"], Token::Across),
        (&["b"], Token::Down),
    ]
};

/// The symbols and every language's words, longest first, so that `and` is not read as `a`.
static SPELLINGS: LazyLock<Vec<(String, Token)>> = LazyLock::new(|| {
    let mut spellings = Vec::new();
    for (symbols, token) in SYMBOLS {
        spellings.extend(symbols.iter().map(|&symbol| (symbol.to_owned(), *token)));
    }
    for (code, token) in [
        ("language-formula-and", Token::Operator(Operator::And)),
        ("language-formula-or", Token::Operator(Operator::Or)),
        ("language-formula-modulo", Token::Operator(Operator::Modulo)),
        ("language-formula-not", Token::Not),
        ("language-formula-floor", Token::Floor),
    ] {
        for words in Language::ALL.map(|language| Message::new(code).text(language)) {
            spellings.extend(
                words
                    .split_whitespace()
                    .map(|word| (word.to_owned(), token)),
            );
        }
    }
    spellings.sort_by_key(|(spelling, _)| std::cmp::Reverse(spelling.len()));
    spellings
});

const COMPARING: u8 = 3;
const MULTIPLYING: u8 = 6;

impl Operator {
    fn binding(self) -> u8 {
        match self {
            Self::Or => 1,
            Self::And => 2,
            Self::Xor => 4,
            Self::Plus | Self::Minus => 5,
            Self::Times | Self::Over | Self::Modulo => MULTIPLYING,
            Self::Power => 7,
            _ => COMPARING,
        }
    }

    /// Applies the operator. `None` stands for an operand, or a result, that is undefined.
    fn apply(self, left: Option<Number>, right: Option<Number>) -> Option<Number> {
        // One operand can decide `or` and `and` even if the other is undefined, as in `a = 0 or 6/a
        // > 1`.
        let decisive = match self {
            Self::Or => Some(whole(true)),
            Self::And => Some(whole(false)),
            _ => None,
        };
        if decisive.is_some() && [left, right].contains(&decisive) {
            return decisive;
        }
        let (left, right) = (left?, right?);
        number::bounded(match self {
            Self::Or => whole(false),
            Self::And => whole(true),
            Self::Equal => whole(left == right),
            Self::Unequal => whole(left != right),
            Self::Less => whole(left < right),
            Self::AtMost => whole(left <= right),
            Self::Greater => whole(left > right),
            Self::AtLeast => whole(left >= right),
            Self::Xor => number::xor(left, right)?,
            Self::Plus => left + right,
            Self::Minus => left - right,
            Self::Times => left * right,
            Self::Over => number::quotient(left, right)?,
            Self::Modulo => number::remainder(left, right)?,
            Self::Power => number::power(left, right)?,
        })
    }
}

#[derive(Debug)]
enum Term {
    Number(i64),
    Across,
    Down,
    Floor(Box<Term>),
    Of(Operator, Box<Term>, Box<Term>),
}

/// A condition on `a` (the column) and `b` (the row), or a number made from them.
#[derive(Debug)]
pub struct Formula(Term);

impl Formula {
    pub fn read(text: &str, has_rows: bool) -> Result<Self, Message> {
        let mut tokens = tokens(text)?;
        if !has_rows && tokens.contains(&Token::Down) {
            return Err(Message::new("formula-no-rows"));
        }
        tokens.reverse();
        let term = term(&mut tokens, 0)?;
        tokens
            .is_empty()
            .then_some(Self(term))
            .ok_or_else(incomplete)
    }

    pub fn is_a_condition(&self) -> bool {
        self.0.is_a_condition()
    }

    /// Whether the formula equals `value`, where a condition counts as 1 or 0. `None` if it is
    /// undefined, as after dividing by zero.
    pub fn gives(&self, value: i64, across: i64, down: i64) -> Option<bool> {
        Some(self.0.at(across, down)? == whole(value))
    }
}

impl Term {
    fn of(operator: Operator, left: Self, right: Self) -> Result<Self, Message> {
        let joins_conditions = operator.binding() < COMPARING;
        match [&left, &right].map(Self::is_a_condition) == [joins_conditions; 2] {
            true => Ok(Self::Of(operator, left.into(), right.into())),
            false => Err(Message::new("formula-mixed")),
        }
    }

    fn is_a_condition(&self) -> bool {
        matches!(self, Self::Of(operator, ..) if operator.binding() <= COMPARING)
    }

    fn at(&self, across: i64, down: i64) -> Option<Number> {
        match self {
            Self::Number(number) => Some(whole(*number)),
            Self::Across => Some(whole(across)),
            Self::Down => Some(whole(down)),
            Self::Floor(inner) => Some(inner.at(across, down)?.floor()),
            Self::Of(operator, left, right) => {
                operator.apply(left.at(across, down), right.at(across, down))
            }
        }
    }
}

fn incomplete() -> Message {
    Message::new("formula-incomplete")
}

fn tokens(text: &str) -> Result<Vec<Token>, Message> {
    if text.chars().count() > LONGEST {
        return Err(Message::new("formula-too-long").with("most", LONGEST));
    }
    let text = notation::plain(text)
        .to_lowercase()
        .replace('²', "^2")
        .replace('³', "^3")
        .replace('⌊', "floor(")
        .replace('⌋', ")");
    let (mut rest, mut tokens) = (text.trim_end_matches('.'), Vec::new());
    while !rest.is_empty() {
        let digits = rest.len()
            - rest
                .trim_start_matches(|it: char| it.is_ascii_digit())
                .len();
        let number = rest[..digits]
            .parse()
            .ok()
            .map(|number| (Token::Number(number), &rest[digits..]));
        let spelt = SPELLINGS
            .iter()
            .find_map(|(spelling, token)| Some((*token, rest.strip_prefix(spelling.as_str())?)));
        let (token, after) = number.or(spelt).ok_or_else(|| {
            Message::new("formula-unreadable").with("text", notation::excerpt(rest))
        })?;
        tokens.push(token);
        rest = after.trim_start();
    }
    Ok(tokens)
}

/// Parses an expression by popping `tokens`, for as long as its operators bind more tightly than
/// `loosest`.
fn term(tokens: &mut Vec<Token>, loosest: u8) -> Result<Term, Message> {
    let mut left = match tokens.pop().ok_or_else(incomplete)? {
        Token::Number(number) => Term::Number(number),
        Token::Across => Term::Across,
        Token::Down => Term::Down,
        Token::Operator(Operator::Minus) => {
            Term::of(Operator::Minus, Term::Number(0), term(tokens, MULTIPLYING)?)?
        }
        Token::Not => match term(tokens, COMPARING - 1)? {
            denied if denied.is_a_condition() => {
                Term::Of(Operator::Equal, denied.into(), Term::Number(0).into())
            }
            _ => return Err(Message::new("formula-mixed")),
        },
        Token::Floor if tokens.last() == Some(&Token::Open) => {
            // Nothing binds this tightly, so only the bracket is taken.
            match term(tokens, u8::MAX)? {
                inner if inner.is_a_condition() => return Err(Message::new("formula-mixed")),
                inner => Term::Floor(inner.into()),
            }
        }
        Token::Open => {
            let inner = term(tokens, 0)?;
            tokens
                .pop_if(|token| *token == Token::Close)
                .ok_or_else(incomplete)?;
            inner
        }
        Token::Floor | Token::Close | Token::Operator(_) => return Err(incomplete()),
    };
    loop {
        let operator = match tokens.last() {
            Some(Token::Operator(operator)) => *operator,
            Some(Token::Across | Token::Down | Token::Open | Token::Floor) => Operator::Times,
            _ => return Ok(left),
        };
        if operator.binding() <= loosest {
            return Ok(left);
        }
        tokens.pop_if(|token| matches!(token, Token::Operator(_)));
        let right = term(
            tokens,
            operator.binding() - u8::from(operator == Operator::Power),
        )?;
        left = Term::of(operator, left, right)?;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formulas_read_as_people_write_them() {
        for (text, value) in [
            ("a(a + 2)", 15),
            ("A² + 2a", 15),
            ("a × (b − 1)", 12),
            ("b - a - 1", 1),
            ("-a^2", -9),
            ("2^a^2", 512),
            ("a xor b xor 6 = 0", 1),
            ("a mod (b+1) ≠ 0 y no b < a", 1),
            ("a = b or a % 2 == 0 and b > 0", 0),
        ] {
            assert_eq!(
                Formula::read(text, true).unwrap().gives(value, 3, 5),
                Some(true),
                "{text}"
            );
        }
    }

    #[test]
    fn a_formula_that_cannot_be_read_is_told_why() {
        for (text, code) in [
            ("a +", "formula-incomplete"),
            ("(a", "formula-incomplete"),
            ("a 2", "formula-incomplete"),
            ("floor a", "formula-incomplete"),
            ("floor(a > 1)", "formula-mixed"),
            ("a = b", "formula-no-rows"),
            ("a is even", "formula-unreadable"),
            ("99999999999999999999", "formula-unreadable"),
            ("1 < a < 5", "formula-mixed"),
            ("a = 1 or 2", "formula-mixed"),
            (&"(".repeat(201), "formula-too-long"),
        ] {
            assert_eq!(Formula::read(text, false).unwrap_err().code, code, "{text}");
        }
    }
}
