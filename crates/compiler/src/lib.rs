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
    pub targets: Vec<String>,
    /// Gaps that leave an explanation poorer but not wrong, such as a field with no meaning.
    pub warnings: Vec<Error>,
}

impl Compiled {
    /// The tables as a browser fetches them.
    pub fn packed(&self) -> Vec<u8> {
        asmlens_tables::Blob::packed(&self.blob).expect("the compiler writes tables that can be read")
    }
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
    let tables = scope.out.tables();
    let targets = tables.targets.iter().map(|target| tables.text(target.id).to_owned()).collect();
    match scope.out.finish() {
        Some(blob) if errors.is_empty() => Ok(Compiled { blob, targets, warnings: scope.warnings }),
        _ => Err(errors),
    }
}
