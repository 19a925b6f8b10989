//! Physical lines to logical ones.

use crate::error::{Place, Result};

const JOINS_PREVIOUS: [&str; 4] = [";", "|", "=", "->"];
const JOINS_NEXT: [&str; 5] = [",", "|", "=", "->", "=>"];

/// Each character outside quotes, with its offset and the depth of brackets after it.
pub fn unquoted(text: &str) -> impl Iterator<Item = (usize, char, i32)> {
    let (mut is_quoted, mut depth) = (false, 0);
    text.char_indices().filter_map(move |(at, character)| {
        is_quoted ^= character == '"';
        match character {
            _ if is_quoted => return None,
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            _ => {}
        }
        Some((at, character, depth))
    })
}

pub fn split_outside_brackets(text: &str, separator: char) -> Vec<&str> {
    let mut start = 0;
    let ends = unquoted(text).filter(|&(_, character, depth)| character == separator && depth == 0);
    let ends = ends.map(|(at, ..)| at).chain([text.len()]);
    ends.map(|end| &text[std::mem::replace(&mut start, end + 1)..end]).collect()
}

fn open_brackets(text: &str) -> i32 {
    unquoted(text).last().map_or(0, |(.., depth)| depth)
}

pub fn opens_block(text: &str) -> bool {
    let header = text.strip_suffix('{').unwrap_or_default().trim_end();
    (header.starts_with("for ") || header.starts_with("with "))
        && !header.ends_with(" in")
        && open_brackets(header) == 0
}

pub fn logical_lines(file: usize, text: &str) -> Result<Vec<(Place, String)>> {
    let mut lines: Vec<(Place, String)> = Vec::new();
    let is_unfinished = |text: &str| open_brackets(text) > 0 && !opens_block(text);
    for (index, line) in text.trim_start_matches('\u{feff}').lines().enumerate() {
        let place = Place { file, line: index + 1 };
        let comment = unquoted(line).find(|&(at, ..)| line[at..].starts_with("//"));
        let line = line[..comment.map_or(line.len(), |(at, ..)| at)].trim();
        if let Some((_, quote, _)) = unquoted(line).find(|(_, character, _)| "“”".contains(*character)) {
            return Err(place.error(format!("`{quote}` is a curly quote; a description takes straight ones")));
        }
        if line.matches('"').count() % 2 == 1 {
            return Err(place.error("a string has no closing quote"));
        }
        match lines.last_mut() {
            _ if line.is_empty() => {}
            Some((_, previous))
                if is_unfinished(previous)
                    || JOINS_NEXT.iter().any(|mark| previous.ends_with(mark))
                    || JOINS_PREVIOUS.iter().any(|mark| line.starts_with(mark)) =>
            {
                previous.push('\n');
                previous.push_str(line);
            }
            _ => lines.push((place, line.to_owned())),
        }
    }
    match lines.last() {
        Some((place, text)) if is_unfinished(text) => Err(place.error("a bracket is never closed")),
        _ => Ok(lines),
    }
}

/// The physical lines of the statement that starts at a line, or that line alone if the text cannot be read.
pub fn statement_at(text: &str, first: usize) -> Vec<&str> {
    let statements = logical_lines(0, text).unwrap_or_default();
    let joined = statements.iter().find(|(place, _)| place.line == first);
    let mut left = joined.map_or(1, |(_, text)| text.lines().count());
    let lines = text.trim_start_matches('\u{feff}').lines().skip(first.saturating_sub(1));
    lines
        .take_while(|line| {
            let is_inside = left > 0;
            left -= usize::from(is_inside && !line.trim().is_empty() && !line.trim_start().starts_with("//"));
            is_inside
        })
        .collect()
}
