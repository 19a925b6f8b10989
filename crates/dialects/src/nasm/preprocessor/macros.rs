//! Macros of several lines: `%macro`, and the `%1`, `%%label` and `%$label` in its body.

use super::Edits;
use super::defines::name_among;
use super::preprocessor::{Done, Preprocessor};
use super::words::{self, edited, extent};
use std::ops::RangeInclusive;
use std::rc::Rc;

/// Far above real use. A call searches them.
const MOST_NAMESAKES: usize = 100;

pub struct Macro {
    name: String,
    ignores_case: bool,
    counts: RangeInclusive<usize>,
    /// Its last parameter takes all the arguments that are left.
    is_greedy: bool,
    defaults: Vec<String>,
    body: Vec<String>,
}

/// A macro that is being expanded.
pub struct Call {
    definition: Rc<Macro>,
    pub arguments: Vec<String>,
    serial: usize,
}

impl Preprocessor<'_> {
    /// `name 1-3+ default, default`
    pub fn define_macro(&mut self, directive: &str, text: &str, body: &[&str]) -> Done {
        let words = words::of(text);
        let name = name_among(directive, &words)?;
        let count = |word: &str| word.trim_end_matches(".nolist").parse::<usize>().ok();
        let (least, most, rest) = match words[1..] {
            [least, "-", "*", ref rest @ ..] => (count(least), Some(usize::MAX), rest),
            [least, "-", most, ref rest @ ..] => (count(least), count(most), rest),
            [only, ref rest @ ..] => (count(only), count(only), rest),
            [] => (None, None, &[][..]),
        };
        let (least, most) =
            least.zip(most).ok_or("a macro's name is followed by how many parameters it has, such as `2` or `1-3`")?;
        let defaults = rest.strip_prefix(&["+"]).unwrap_or(rest);
        let definition = Macro {
            name: name.to_owned(),
            ignores_case: directive == "%imacro",
            counts: least..=most,
            is_greedy: defaults.len() < rest.len(),
            defaults: arguments(text, defaults.strip_prefix(&[".nolist"]).unwrap_or(defaults), usize::MAX),
            body: body.iter().map(|&line| line.to_owned()).collect(),
        };
        let known = self.macros.entry(name.to_ascii_lowercase()).or_default();
        known.retain(|earlier| (&earlier.name, &earlier.counts) != (&definition.name, &definition.counts));
        if known.len() == MOST_NAMESAKES {
            return Err(format!("at most {MOST_NAMESAKES} macros can share a name"));
        }
        known.push(Rc::new(definition));
        Ok(())
    }

    /// The latest first.
    pub fn macros_called(&self, name: &str) -> Vec<Rc<Macro>> {
        let all = self.macros.get(&name.to_ascii_lowercase()).into_iter().flatten().rev();
        all.filter(|own| own.ignores_case || own.name == name).cloned().collect()
    }

    /// What a line comes to, if it calls a macro. Within a macro, its own name is an instruction's.
    pub fn call(&mut self, line: &str) -> Done<Option<String>> {
        let words = words::of(line);
        let is_call = |at: &usize| words.get(*at).is_some_and(|name| !self.macros_called(name).is_empty());
        let is_labelled = words.get(1) == Some(&":");
        let places: &[usize] = if is_labelled {
            &[2]
        } else if self.is_operation(words.first()) {
            &[0]
        } else {
            &[0, 1]
        };
        let Some(at) = places.iter().copied().find(is_call) else { return Ok(None) };
        let (name, rest) = (words[at], &words[at + 1..]);
        let count = words::items(rest).len();
        let takes = |own: &Rc<Macro>| {
            (own.counts.contains(&count) || own.is_greedy && count > *own.counts.end())
                && !self.calls.iter().any(|call| Rc::ptr_eq(&call.definition, own))
        };
        let Some(definition) = self.macros_called(name).into_iter().find(takes) else {
            let is_instruction = self.is_operation(Some(&name));
            return if is_instruction {
                Ok(None)
            } else {
                Err(format!("no macro `{name}` that takes {count} arguments can be used here"))
            };
        };
        let mut arguments =
            arguments(line, rest, if definition.is_greedy { *definition.counts.end() } else { usize::MAX });
        arguments.extend(definition.defaults.iter().skip(count - definition.counts.start()).cloned());
        self.serial += 1;
        self.calls.push(Call { definition: definition.clone(), arguments, serial: self.serial });
        let made = self.block(&definition.body.iter().map(String::as_str).collect::<Vec<_>>());
        self.calls.pop();
        self.exit = self.exit.filter(|&exit| exit != "%exitmacro");
        let label = if at > 0 { format!("{}: ", words[0]) } else { String::new() };
        Ok(Some(label + &self.credited(name, made?)))
    }

    /// The line with the innermost macro's arguments and its own labels put in.
    pub fn with_arguments(&mut self, line: &str) -> Done<String> {
        let mut edits = Edits::new();
        for word in words::each(line).filter(|word| word.len() > 1) {
            let Some(inner) = word.strip_prefix('%').map(|inner| inner.trim_matches(['{', '}'])) else { continue };
            let made = match (inner.strip_prefix('%'), inner.strip_prefix('$'), self.calls.last()) {
                (_, Some(name), _) => {
                    let outward = name.bytes().take_while(|&byte| byte == b'$').count();
                    let context =
                        self.contexts.iter().nth_back(outward).ok_or("no `%push` has made a context for this name")?;
                    format!("..c{}.{}", context.1, &name[outward..])
                }
                (Some(name), _, Some(call)) if !name.is_empty() => format!("..m{}.{name}", call.serial),
                (_, _, Some(call)) if inner == "0" => call.arguments.len().to_string(),
                (_, _, Some(call)) if let Ok(number) = inner.parse::<isize>() => {
                    let argument = call.arguments.get(number.unsigned_abs().wrapping_sub(1)).map_or("", String::as_str);
                    if number < 0 { opposite(argument) } else { argument.to_owned() }
                }
                _ => continue,
            };
            self.spend(made.len())?;
            edits.push((word, made));
        }
        Ok(edited(line, &edits))
    }
}

/// At most `most` of them: the last has all that is left. Braces keep an argument with commas together.
fn arguments(text: &str, words: &[&str], most: usize) -> Vec<String> {
    let (items, mut rest) = (words::items(words), words);
    let mut argument = |(index, &item): (usize, &&[&str])| {
        let own = if index + 1 == most { rest } else { item };
        let own = own.strip_prefix(&["{"]).and_then(|own| own.strip_suffix(&["}"])).unwrap_or(own);
        rest = rest.get(item.len() + 1..).unwrap_or_default();
        extent(text, own).to_owned()
    };
    items.iter().enumerate().take(most).map(&mut argument).collect()
}

/// `%-1` is the opposite of a condition.
fn opposite(condition: &str) -> String {
    match &*condition.to_ascii_lowercase() {
        "pe" => "po".to_owned(),
        "po" => "pe".to_owned(),
        other => other.strip_prefix('n').map_or_else(|| format!("n{other}"), str::to_owned),
    }
}
