//! `.include` and `.incbin`. The caller reads the files, if there are any.

use super::data::optional_constant;
use super::*;
use crate::limits;
use crate::transcribe::transcribe;

/// From the name in a directive to the file's bytes, or to why it cannot be read.
pub type Files<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>, String>;

/// What opening a file counts for against the limit, however small it is.
const LEAST_BYTES: usize = 4096;

impl Assembler<'_> {
    pub(super) fn include(&mut self, reader: &mut Reader) -> Done {
        let (span, name, bytes) = self.read_file(reader)?;
        let text = String::from_utf8(bytes).map_err(|_| span.fault(format!("`{name}` is not UTF-8 text")))?;
        let text = sources::with_line_feeds(text.trim_start_matches('\u{feff}').to_owned());
        if self.isa.dialect(self.state.features).is_none() {
            return self.read_next(&text, &name, Origin::File);
        }
        let transcribed = transcribe(self.isa, &self.state, self.scanner, self.setup.files, &text);
        for mut problem in transcribed.problems {
            problem.notes.push(format!("This is in `{name}`, at `{}`.", problem.span.line_in(&text)));
            self.report(Problem { span, repairs: Vec::new(), is_as_written: false, ..problem });
        }
        self.read_next(transcribed.text.as_deref().unwrap_or(&text), &name, Origin::File)
    }

    /// `.incbin "name", skip, count`
    pub(super) fn include_bytes(&mut self, reader: &mut Reader) -> Done {
        let (span, name, bytes) = self.read_file(reader)?;
        let (skip, count) = (optional_constant(reader)?.unwrap_or(0), optional_constant(reader)?);
        let rest = usize::try_from(skip).ok().and_then(|skip| bytes.get(skip..));
        let part = rest.and_then(|rest| count.map_or(Some(rest), |count| rest.get(..usize::try_from(count).ok()?)));
        let part = part.ok_or_else(|| span.fault(format!("`{name}` has only {} bytes", bytes.len())))?;
        self.record(StatementKind::Data, reader.symbols);
        self.emit(part)
    }

    fn read_file(&mut self, reader: &mut Reader) -> Result<(Span, String, Vec<u8>), Fault> {
        let (span, mut name) = (reader.span(), Vec::new());
        reader.string(|byte| name.push(byte))?;
        let name = String::from_utf8_lossy(&name).into_owned();
        let refusal = "other files can be read only on the command line: paste their text in";
        let read = self.setup.files.ok_or_else(|| self.current.1.fault(refusal))?;
        let bytes = read(&name).map_err(|cause| span.fault(format!("`{name}` cannot be read: {cause}")))?;
        self.included_bytes += bytes.len().max(LEAST_BYTES);
        if self.included_bytes > limits::SOURCE_BYTES {
            self.stop();
            return Err(span.fault(format!("included files pass the limit of {} MB", limits::SOURCE_BYTES >> 20)));
        }
        Ok((span, name, bytes))
    }
}
