//! The description compiler: what it refuses, and where it points.

use crate::common::code;
use asmlens::{Detail, Lens, Options};

const HEAD: &str = "family toy \"Toy\"\ninstruction-bits 8\nregs R = r0..r3\nclass Low = R r0 r1\n";

/// Each with part of its message. The fault is on the last line.
const REFUSED: &[(&str, &str)] = &[
    (r#"A "a <x:R>" = [0000 x:2]"#, "the layout has 6 bits"),
    (r#"A "a <x:R>" = [0x000 00 x:2]"#, "16 bits, which is not the width"),
    (r#"A "a <x:R>" = [0000 x:2 y:2]"#, "the field `y` is unbound"),
    (r#"A "a<? <x:R>>" = [000000 x:2]"#, "the field `x` is unbound"),
    (r#"A "a <x:R>" = [0000000 x:1]"#, "neither stored nor fixed"),
    (r#"A "a <x:uint 5>" = [0000 x:4]"#, "neither stored nor fixed"),
    (r#"A "a" = [000000 x:2](x=4)"#, "4 is too wide"),
    (r#"A "a" = [0x00](y=1)"#, "has no field `y`"),
    ("A \"a <x:R>\" = [000000 x:2]\nB \"a <x:Low>\" = [1000000 x:1]", "is shadowed"),
    ("A \"a <x:R>\" = [000000 x:2]\nB \"b <x:R>\" = [x:2 000000]", "is ambiguous"),
    ("A \"a\" = [0x00]\nA \"b\" = [0x01]", "already a form called `A`"),
    (r#"A "a <x:Q>" = [000000 x:2]"#, "no class is called `Q`"),
    (r#"A "a <low:low>" = [0000000 low:1]"#, "did you mean `Low`?"),
    (
        r#"A "a <x:r>" = [000000 x:2]"#,
        "did you mean `R`?\n  toy.isa:5: A \"a <x:r>\" = [000000 x:2]\n                     ^",
    ),
    (r#"A "a <k:uint4>" = [0000 k:4]"#, "as `uint 8` or `sint 8`"),
    (r#"A "a <x:R>" = [000000 x]"#, "`x` has no width"),
    (r#"A "a" = 00000000"#, "go in square brackets"),
    (r#"A "a" = [x:8](x=0010)"#, "did you mean `0b0010`?"),
    ("A “a” = [0x00]", "curly quote"),
    ("comment \"#\"\nA \"a #<k:uint 4>\" = [0000 k:4]", "`#` starts a comment"),
    ("# registers", "a comment starts with `//`"),
    ("regs S = $t0..$t3", "register-mark"),
    ("class C = sint 8 step 2", "a comma goes before each qualifier"),
    ("class C = sint 8, fixup pc", "as in `fixup near = pc`"),
    ("reg S = s0..s3", "did you mean `regs`?"),
    ("family again \"Again\"", "only one `family`"),
    ("elf 32 real machine 1", "`rel` or `rela`, found `real`"),
    ("state a \"A\"\nA \"a\" = [0x00] ; opens a a hook(x y z)", "takes two slots"),
    (r#"alias "a" -> B"#, "no form is called `B`"),
    ("mode m { \"<m>\" }\nA \"a <m>\" = [0x00]", "cannot use itself"),
    ("for x in { 1 2 } {", "no closing `}`"),
    (r#"class C = 0..3, codec missing_hook, step"#, "expected a number"),
];

#[test]
fn a_faulty_description_is_refused_at_its_line() {
    for (text, message) in REFUSED {
        let text = format!("{HEAD}{text}");
        let error = Lens::from_description("toy.isa", &text, "").err().expect(&text).to_string();
        assert!(
            error.contains(message) && error.contains(&format!("toy.isa:{}:", text.lines().count())),
            "{text}\n{error}"
        );
    }
}

#[test]
fn expansion_is_bounded() {
    let hundred = (0..100).map(|n| n.to_string()).collect::<Vec<_>>().join(" ");
    for (body, limit) in [("x".to_owned(), "500000 statements"), ("x".repeat(60_000), "64 MB")] {
        let text = format!("{HEAD}for a in {{ {hundred} }}, b in {{ {hundred} }}, c in {{ {hundred} }} {{\n{body}\n}}");
        assert!(Lens::from_description("toy.isa", &text, "").err().unwrap().to_string().contains(limit));
    }
}

#[test]
fn a_narrow_form_may_come_before_a_wide_one() {
    let text = format!("{HEAD}B \"a <x:Low>\" = [1000000 x:1]\nA \"a <x:R>\" = [000000 x:2]");
    let report = Lens::from_description("toy.isa", &text, "").unwrap().assemble("a r1\na r2", &Options::default());
    assert_eq!(code(&report), [0b1000_0001, 0b0000_0010]);
}

#[test]
fn a_mangled_description_is_refused_or_works() {
    let whole = include_str!("../../../targets/isa/lc3/lc3.isa");
    let words: Vec<&str> = whole.split_inclusive([' ', '\n', ':', '=', '<', '[', '"']).collect();
    let (mut random, mut accepted) = (fastrand::Rng::with_seed(3), 0);
    for _ in 0..300 {
        let (mut mangled, at) = (words.clone(), random.usize(..words.len()));
        mangled[at] = if random.bool() { "" } else { words[random.usize(..words.len())] };
        let Ok(lens) = Lens::from_description("mangled.isa", &mangled.concat(), "") else { continue };
        accepted += 1;
        let options = Options { detail: Detail::Explain, ..Options::default() };
        let report = lens.disassemble(&random.u64(..).to_le_bytes(), &options);
        // A description that lacks these only gets a warning.
        let is_gap = |fault: &String| fault.ends_with("a field is not explained") || fault.ends_with("no summary");
        let fault = crate::invariants::explains_every_bit(&report).err().filter(|fault| !is_gap(fault));
        assert_eq!(fault, None, "at {:?}", words[at]);
    }
    assert!((30..270).contains(&accepted), "{accepted} of 300 were accepted");
}

#[test]
fn a_machine_may_have_its_own_directives_numbers_and_parts() {
    let text = r#"
        family acc "Acc"
        bare-labels
        radix "%" 2
        radix "$" 16
        directive "org" = ".origin"
        directive "dec" = ".byte"
        fixup constant = absolute
        class Address = uint 16, fixup constant
        LDA "lda <a:Address>" = 0xad [a:16]
    "#;
    let options = Options { detail: Detail::Explain, ..Options::default() };
    let report = Lens::from_description("acc.isa", text, "").unwrap().assemble("ORG $1f0\nlda n\nn dec %101", &options);
    assert_eq!(code(&report), [0xad, 0xf3, 0x01, 5], "{:?}", report.diagnostics);
    let parts = report.instructions.unwrap().remove(0).explanation.unwrap().parts;
    assert_eq!([&*parts[0].name, &*parts[1].name], ["Opcode", "Operand"]);
}

#[test]
fn a_name_that_is_declared_twice_keeps_its_first_meaning() {
    let text = format!("{HEAD}feature a \"A\"\nfeature a \"again\"\nexclusive a");
    let error = Lens::from_description("toy.isa", &text, "").err().unwrap().to_string();
    assert!(error.contains("already a feature called `a`"), "{error}");
}

#[test]
fn a_guarded_member_is_named_without_its_mark() {
    let text = r#"
        family toy "Toy"
        register-mark "$"
        feature more "more registers"
        regs R = r0..r3
        class Usual = R, r3 when more
        A "a <x:Usual>" = [000000 x:2]
    "#;
    let lens = Lens::from_description("toy.isa", text, "").unwrap();
    let is_ok = |features: Vec<String>| lens.assemble("a $r3", &Options { features, ..Options::default() }).ok;
    assert!(is_ok(vec!["more".to_owned()]) && !is_ok(Vec::new()));
}

#[test]
fn fixups_reach_every_open_field_and_a_part_that_is_not_whole_words_keeps_its_order() {
    let description = r#"
        family toy "Toy"
        word-bits 16
        fixup nibble = absolute
        class N = uint 4, fixup nibble
        A "a <p:N>, <q:N>, <r:N>, <s:N>, <t:N>" = [1010 p:4 q:4 r:4 s:4 t:4]
    "#;
    let lens = Lens::from_description("toy.isa", description, "").unwrap();
    let report = lens.assemble("a v, v+1, v+2, v+3, v+4\nv = 1", &Options::default());
    assert_eq!(report.sections[0].bytes.as_ref().unwrap().0, [0x45, 0x23, 0xa1]);
}
