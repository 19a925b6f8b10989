//! Names and strings, and the parameters of a macro within them.

use super::Standard;
use super::lines::quoted_length;
use std::collections::{BTreeMap, BTreeSet};

/// What the names in a line may stand for.
#[derive(Default)]
pub struct Names<'a> {
    /// Those of the macro being defined, less their `$`.
    pub parameters: BTreeSet<&'a str>,
    pub stand_ins: BTreeMap<&'a str, String>,
    /// The numbers defined since the last `ROUT`.
    pub local_labels: BTreeSet<u32>,
}

pub fn is_in_name(character: char) -> bool {
    character.is_ascii_alphanumeric() || "_.$".contains(character)
}

pub fn split_while(text: &str, belongs: fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|character| !belongs(character)).unwrap_or(text.len()))
}

impl Names<'_> {
    /// With each `$parameter` as a standard macro has it. A dot may end one, and `$$` is a dollar sign.
    pub fn substituted(&self, mut text: &str) -> Standard {
        let mut standard = String::new();
        while let Some((before, after)) = text.split_once('$') {
            let (name, rest) = split_while(after, |c| c.is_ascii_alphanumeric() || c == '_');
            standard.push_str(before);
            text = if self.parameters.contains(name) {
                standard.extend(["\\_", name, "\\()"]);
                rest.strip_prefix('.').unwrap_or(rest)
            } else if name.starts_with(|c: char| !c.is_ascii_digit()) {
                return Err(format!("`${name}` is no parameter of a macro, and asmlens substitutes no variables"));
            } else {
                standard.push('$');
                after.strip_prefix('$').unwrap_or(after)
            };
        }
        Ok(standard + text)
    }

    /// A name, which in bars may have any characters.
    pub fn symbol(&self, text: &str) -> Standard {
        match text.strip_prefix('|').and_then(|rest| rest.strip_suffix('|')) {
            Some(name) => Ok(format!("\"{}\"", name.trim_matches('|'))),
            None if !text.is_empty() && text.chars().all(is_in_name) => self.substituted(text),
            None => {
                Err(format!("`{text}` is no name: one with other characters than letters, digits and `_` goes in bars"))
            }
        }
    }

    /// The number of a local label, such as `10` or `10loop`.
    pub fn define_local(&mut self, label: &str) -> Option<u32> {
        let number = split_while(label, |c| c.is_ascii_digit()).0.parse().ok()?;
        self.local_labels.insert(number);
        Some(number)
    }

    /// `None` if the text is anything but one string.
    pub fn whole_string(&self, text: &str) -> Result<Option<String>, String> {
        let is_string = text.starts_with('"') && quoted_length(text.as_bytes()) == Some(text.len());
        is_string.then(|| self.string(text)).transpose()
    }

    pub fn string(&self, quoted: &str) -> Standard {
        let inside = quoted[1..].strip_suffix('"').ok_or("this string has no closing quote")?;
        Ok(format!("\"{}\"", self.substituted(&inside.replace("\"\"", "\\\""))?))
    }
}
