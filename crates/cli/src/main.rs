//! The `asmlens` command.

mod batch;

fn main() -> std::io::Result<()> {
    batch::run()
}
