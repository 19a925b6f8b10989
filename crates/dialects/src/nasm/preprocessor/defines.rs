//! Macros of one line: `%define`, `%xdefine` and `%assign`.

use super::Edits;
use super::preprocessor::{Done, Preprocessor};
use super::words::{self, edited, extent, is_name};
use asmlens_core::limits;

#[derive(Clone)]
pub struct Define {
    pub parameters: Vec<String>,
    pub body: String,
    pub ignores_case: bool,
}

impl Preprocessor<'_> {
    /// `name(a, b) body`, where the bracket must touch the name.
    pub fn define(&mut self, directive: &str, text: &str) -> Done {
        let words = words::of(text);
        let name = name_among(directive, &words)?;
        let (mut parameters, mut body) = (Vec::new(), &words[1..]);
        if text[name.len()..].starts_with('(') {
            let close = body.iter().position(|&word| word == ")").ok_or("a `)` is missing after the parameters")?;
            parameters = words::items(&body[1..close]).iter().map(|item| item.concat()).collect();
            body = &body[close + 1..];
        }
        let body = extent(text, body);
        let body = if directive.contains('x') { self.expanded(body)? } else { body.to_owned() };
        self.set(name, Define { parameters, body, ignores_case: directive.starts_with("%i") });
        Ok(())
    }

    /// `%assign name expression` and `%strlen name string`
    pub fn assign(&mut self, directive: &str, text: &str) -> Done {
        let name = name_among(directive, &words::of(text))?;
        let rest = &text[name.len()..];
        let value = match directive {
            "%strlen" => self.string(rest)?.len() as i64,
            _ => self.constant(rest)?,
        };
        self.set(
            name,
            Define { parameters: Vec::new(), body: value.to_string(), ignores_case: directive == "%iassign" },
        );
        Ok(())
    }

    pub fn set(&mut self, name: &str, define: Define) {
        self.defines.insert(if define.ignores_case { name.to_ascii_lowercase() } else { name.to_owned() }, define);
    }

    pub fn definition(&self, name: &str) -> Option<&Define> {
        let in_any_case = || self.defines.get(&name.to_ascii_lowercase()).filter(|define| define.ignores_case);
        self.defines.get(name).or_else(in_any_case)
    }

    pub fn expanded(&mut self, text: &str) -> Done<String> {
        Ok(edited(text, &self.expansions(text)?))
    }

    /// Each defined name in the text, with what it comes to.
    pub fn expansions<'t>(&mut self, text: &'t str) -> Done<Edits<'t>> {
        self.spend(text.len())?;
        if self.active.len() > limits::MACRO_DEPTH {
            return self.give_up(format!("macros and repeats nest at most {} deep", limits::MACRO_DEPTH));
        }
        let (words, mut edits, mut at) = (words::of(text), Edits::new(), 0);
        while let Some(&name) = words.get(at) {
            let start = at;
            at += 1;
            let Some(define) = self.definition(name).filter(|_| !self.active.iter().any(|outer| outer == name)) else {
                continue;
            };
            let Define { parameters, mut body, .. } = define.clone();
            if !parameters.is_empty() {
                if words.get(at) != Some(&"(") {
                    continue;
                }
                let inside = bracketed(&words[at..]).ok_or("a `)` is missing after the arguments")?;
                let arguments = words::items(inside);
                if arguments.len() != parameters.len() {
                    return Err(format!("`{name}` takes {} arguments", parameters.len()));
                }
                at += inside.len() + 2;
                self.spend(parameters.len().saturating_mul(body.len()))?;
                let mut uses = Edits::new();
                for word in words::each(&body) {
                    if let Some(index) = parameters.iter().position(|parameter| parameter == word) {
                        uses.push((word, self.within("", extent(text, arguments[index]))?));
                    }
                }
                body = edited(&body, &uses);
            }
            edits.push((extent(text, &words[start..at]), self.within(name, &body)?));
        }
        if !words.contains(&"%+") {
            return Ok(edits);
        }
        // What `%+` joins may be a defined name in its turn.
        let joined: String = edited(text, &edits).split("%+").map(str::trim).collect();
        Ok(vec![(text.trim(), self.within("", &joined)?)])
    }

    /// A name is not expanded again inside its own expansion.
    fn within(&mut self, name: &str, text: &str) -> Done<String> {
        self.active.push(name.to_owned());
        let made = self.expanded(text);
        self.active.pop();
        made
    }
}

pub fn name_among<'a>(directive: &str, words: &[&'a str]) -> Done<&'a str> {
    words.first().copied().filter(|name| is_name(name)).ok_or_else(|| format!("`{directive}` needs a name after it"))
}

/// What is inside the parentheses that the words start with.
fn bracketed<'w, 'a>(words: &'w [&'a str]) -> Option<&'w [&'a str]> {
    let mut depth = 0;
    let close = words.iter().position(|&word| {
        depth += i32::from(word == "(") - i32::from(word == ")");
        depth <= 0
    });
    words.get(1..close?)
}
