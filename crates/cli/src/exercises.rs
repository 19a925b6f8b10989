//! `questions` and `mark`, for an autograder.

use crate::arguments::Machine;
use crate::{Call, files, json};
use asmlens::Detail;
use asmlens::teaching::{Kind, Marks, Plan, Question};
use clap::Args;
use serde::Serialize;
use serde::de::{DeserializeOwned, IntoDeserializer, value};
use std::io::{self, Write};
use std::path::Path;

#[derive(Args)]
pub struct Choice {
    /// Any of encode, decode and offset, to be taken in turn. The default is all three
    #[arg(long, value_delimiter = ',', value_parser = kind)]
    kinds: Vec<Kind>,
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// The default is 10 or, for a source, all
    #[arg(long)]
    count: Option<u32>,
    /// Draw from these, where a final * stands for any ending: add,sub,b*
    #[arg(long, value_delimiter = ',', conflicts_with = "file")]
    mnemonics: Vec<String>,
    /// Draw from this format, such as I-type. May be repeated
    #[arg(long = "format", value_name = "FORMAT", conflicts_with = "file")]
    formats: Vec<String>,
}

fn kind(text: &str) -> Result<Kind, value::Error> {
    serde::Deserialize::deserialize(text.into_deserializer())
}

pub fn set(machine: Machine, file: Option<&Path>, choice: Choice) -> Call<bool> {
    let (lens, options) = machine.resolve(Detail::Explain)?;
    let Choice { kinds, seed, count, mnemonics, formats } = choice;
    let source = file.map(text_of).transpose()?;
    let questions = lens.questions(&Plan { kinds, source, seed, count, mnemonics, formats }, &options)?;
    io::stdout().write_all(&json(&questions)?)?;
    Ok(true)
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Total {
    score: u32,
    out_of: u32,
    questions: Vec<Marks>,
}

/// A question past the last answer is marked as unanswered.
pub fn mark(machine: Machine, questions: &Path, answers: &Path) -> Call<bool> {
    let (lens, options) = machine.resolve(Detail::Explain)?;
    let (questions, mut answers): (Vec<Question>, Vec<Vec<String>>) = (parsed(questions)?, parsed(answers)?);
    if answers.len() > questions.len() {
        return Err(format!("there are {} answers to {} questions", answers.len(), questions.len()).into());
    }
    answers.resize(questions.len(), Vec::new());
    let marked = questions.iter().zip(&answers).map(|(question, answer)| lens.mark(question, answer, &options));
    let questions: Vec<Marks> = marked.collect::<Result<_, _>>()?;
    let sum = |part: fn(&Marks) -> u32| questions.iter().map(part).sum();
    let (score, out_of) = (sum(|marks| marks.score), sum(|marks| marks.out_of));
    io::stdout().write_all(&json(&Total { score, out_of, questions })?)?;
    Ok(true)
}

fn text_of(path: &Path) -> Call<String> {
    let text = files::source(path).map_err(|error| format!("{}: {error}", path.display()))?;
    Ok(text.map_err(|fault| format!("{} {fault}", path.display()))?)
}

fn parsed<T: DeserializeOwned>(path: &Path) -> Call<T> {
    let text = text_of(path)?;
    Ok(serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|error| format!("{}: {error}", path.display()))?)
}
