//! Faults in a description, and where they are.

use crate::File;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Place {
    /// An index into the files compiled.
    pub file: usize,
    /// Counts from 1.
    pub line: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Error {
    pub place: Place,
    pub message: String,
    /// The other party to a clash.
    pub other: Option<Place>,
}

pub type Result<T> = std::result::Result<T, Error>;

impl Place {
    pub(crate) fn error(self, message: impl Into<String>) -> Error {
        Error { place: self, message: message.into(), other: None }
    }

    fn quote(self, files: &[File]) -> String {
        let Some(file) = files.get(self.file) else { return String::new() };
        let line = file.text.lines().nth(self.line.saturating_sub(1)).unwrap_or_default();
        format!("\n  {}:{}: {}", file.name, self.line, line.trim())
    }
}

impl Error {
    /// The message, with the lines that it is about.
    pub fn render(&self, files: &[File]) -> String {
        let other = self.other.map(|place| place.quote(files)).unwrap_or_default();
        format!("{}{}{other}", self.message, self.place.quote(files))
    }
}
