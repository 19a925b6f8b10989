//! The rows that a `for` runs over.

use super::{Cursor, split_outside_brackets};
use crate::error::Result;

#[derive(Clone)]
pub struct Table {
    pub columns: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

/// `{ 1 2 3 }`
pub fn read_column(name: &str, cursor: &mut Cursor) -> Result<Table> {
    let rows = cells(cursor.bracketed('{')?).into_iter().map(|cell| vec![cell]).collect();
    Ok(Table { columns: vec![name.to_owned()], rows })
}

/// `(a, b) { 1 2 | 3 4 }`, where a new line also starts a row.
pub fn read_table(cursor: &mut Cursor) -> Result<Table> {
    let columns: Vec<String> = cursor.bracketed('(')?.split(',').map(|name| name.trim().to_owned()).collect();
    cursor.eat_word("in");
    let body = cursor.bracketed('{')?;
    let rows = body.lines().flat_map(|line| split_outside_brackets(line, '|')).map(cells).filter(|row| !row.is_empty());
    let rows: Vec<Vec<String>> = rows.collect();
    match rows.iter().find(|row| row.len() != columns.len()) {
        Some(row) => Err(cursor.error(format!("the row `{}` should have {} cells", row.join(" "), columns.len()))),
        None => Ok(Table { columns, rows }),
    }
}

/// Cells stand between spaces or in quotes, and `-` is an empty one.
fn cells(row: &str) -> Vec<String> {
    let mut cells = Vec::new();
    for (index, part) in row.split('"').enumerate() {
        if index % 2 == 1 {
            cells.push(part.to_owned());
        } else {
            cells.extend(part.split_whitespace().map(|cell| if cell == "-" { "" } else { cell }.to_owned()));
        }
    }
    cells
}
