//! Compiles `.isa` descriptions to tables: read and expand, declare, check, index.

mod check;
mod declare;
mod definition;
mod error;
mod index;
mod read;

pub use definition::{Definition, Excerpt, definition};
pub use error::{Error, Place, Span};

/// One file of a description. A family's files are read in order, as if they were one.
pub struct File<'a> {
    pub name: &'a str,
    pub text: &'a str,
}

pub struct Compiled {
    pub blob: Vec<u8>,
    /// Gaps that leave an explanation poorer but not wrong, such as a field with no meaning.
    pub warnings: Vec<Error>,
}

/// A line in a loop fails once for each turn of it, but is reported once.
pub fn compile(files: &[File]) -> Result<Compiled, Vec<Error>> {
    compile_all(files).map_err(|mut errors| {
        let mut places = std::collections::BTreeSet::new();
        errors.retain(|error| places.insert(error.place));
        errors
    })
}

fn compile_all(files: &[File]) -> Result<Compiled, Vec<Error>> {
    let statements = read::statements(files).map_err(|error| vec![error])?;
    let mut scope = declare::Scope::new(&statements);
    let errors: Vec<Error> = statements.iter().filter_map(|statement| scope.declare(statement).err()).collect();
    if !errors.is_empty() {
        return Err(errors);
    }
    index::finish(&mut scope).map_err(|error| vec![error])?;
    let errors = check::all(&scope);
    match scope.out.finish() {
        Some(blob) if errors.is_empty() => Ok(Compiled { blob, warnings: scope.warnings }),
        _ => Err(errors),
    }
}
