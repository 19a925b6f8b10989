//! The manual's calls of the command, run as they stand.

use std::process::Command;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

fn asmlens(arguments: &[&str]) -> bool {
    Command::new(env!("CARGO_BIN_EXE_asmlens")).args(arguments).output().unwrap().status.success()
}

#[test]
fn each_call_with_its_input_in_quotes_succeeds() {
    let pages = ["README.md", "docs/command-line.md", "docs/teaching.md"];
    let text = pages.map(|page| std::fs::read_to_string(format!("{ROOT}/{page}")).unwrap()).concat();
    let calls: Vec<Vec<&str>> =
        text.lines().filter_map(|line| line.strip_prefix("asmlens ")).map(|call| call.split('\'').collect()).collect();
    let mut count = 0;
    for call in &calls {
        let [command, input, flags] = call[..] else { continue };
        let flags = flags.split(['[', '>']).next().unwrap().split_whitespace();
        assert!(asmlens(&[command.trim(), input].into_iter().chain(flags).collect::<Vec<_>>()), "{call:?}");
        count += 1;
    }
    assert!(count >= 5);
}

#[test]
fn the_row_that_the_manual_adds_works() {
    let page = std::fs::read_to_string(format!("{ROOT}/docs/adding.md")).unwrap();
    let mut files: Vec<_> = std::fs::read_dir(format!("{ROOT}/crates/targets/isa/riscv"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    files.sort();
    let texts: Vec<String> = files.iter().map(|path| std::fs::read_to_string(path).unwrap()).collect();
    let added = page.split("```text").nth(1).unwrap().split("```").next().unwrap();
    let files: Vec<(&str, &str)> =
        texts.iter().map(String::as_str).chain([added]).map(|text| ("riscv.isa", text)).collect();
    let options = asmlens::Options { features: vec!["zbb".to_owned()], ..Default::default() };
    let report = asmlens::Lens::from_files(&files, "").unwrap().assemble("andn a0, a1, a2", &options);
    // llvm-mc's answer, with `-mattr=+zbb`.
    assert_eq!(report.instructions.unwrap()[0].words, ["40c5f533"]);
}
