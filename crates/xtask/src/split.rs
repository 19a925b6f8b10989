//! Moves the code that only one family needs out of the engine's wasm, into a part that is fetched with its tables.
//!
//! The engine reaches a hook only through a pointer, which in wasm is a slot of its table of functions. A part shares the
//! engine's memory, imports the functions that they have in common, and fills in its own slots when it is instantiated.

use anyhow::{Context, Result, bail};
use std::collections::{BTreeSet, HashSet};
use walrus::ir::{Value, Visitor, dfs_in_order};
use walrus::passes::gc;
use walrus::{
    ConstExpr, ElementItems, ElementKind, ExportItem, Function, FunctionBuilder, FunctionId, FunctionKind, GlobalKind,
    ImportKind, ImportedFunction, LocalFunction, Module,
};

/// Each family that has a part, and the Rust modules whose hooks no other family names.
pub const PARTS: [(&str, &[&str]); 2] = [
    ("x86", &["::x86::", "::nasm::"]),
    // AArch64 shares the hooks for floats and vectors.
    (
        "arm",
        &["::armasm::", "::arm::blocks::", "::arm::flags::", "::arm::lists::", "::arm::modified::", "::arm::rotated::"],
    ),
];

/// LLVM merges equal functions under one of their names, so a small one may serve other families too.
const FEWEST_INSTRUCTIONS: u64 = 50;

/// The name under which a part imports the engine's exports.
const ENGINE: &str = "engine";

/// The engine, and each of [`PARTS`]. `whole` must have the names of its functions.
pub fn split(whole: &[u8]) -> Result<(Vec<u8>, Vec<Vec<u8>>)> {
    let mut engine = Module::from_buffer(whole)?;
    let mut trap = FunctionBuilder::new(&mut engine.types, &[], &[]);
    trap.func_body().unreachable();
    let trap = trap.finish(Vec::new(), &mut engine.funcs);
    for (_, modules) in PARTS {
        for (slot, _) in hooks(&mut engine, modules)? {
            let (first, functions) = slots(&mut engine)?;
            functions[slot - first] = trap;
        }
    }
    gc::run(&mut engine);

    let kept = engine.funcs.iter().map(|function| function.id().index()).collect();
    let mut parts: Vec<Module> = PARTS.iter().map(|(_, modules)| part(whole, modules, &kept)).collect::<Result<_>>()?;
    let wanted: BTreeSet<&str> =
        parts.iter().flat_map(|part| part.imports.iter()).map(|import| &*import.name).collect();
    for (name, item) in shareable(&engine)?.into_iter().filter(|(name, _)| wanted.contains(&**name)) {
        engine.exports.add(&name, item);
    }
    Ok((engine.emit_wasm(), parts.iter_mut().map(Module::emit_wasm).collect()))
}

/// What is left of the whole module once it has only these hooks, and imports all that the engine has `kept`.
fn part(whole: &[u8], modules: &[&str], kept: &HashSet<usize>) -> Result<Module> {
    let mut part = Module::from_buffer(whole)?;
    let (hooks, table) = (hooks(&mut part, modules)?, function_table(&part)?);
    let shared = shareable(&part)?;
    (part.imports, part.exports, part.elements, part.data, part.start) = Default::default();
    part.tables.iter_mut().for_each(|table| table.elem_segments.clear());
    part.memories.iter_mut().for_each(|memory| memory.data_segments.clear());
    for (name, item) in shared {
        match item {
            ExportItem::Function(id) if kept.contains(&id.index()) => {
                let (import, ty) = (part.imports.add(ENGINE, &name, ImportKind::Function(id)), part.funcs.get(id).ty());
                part.funcs.get_mut(id).kind = FunctionKind::Import(ImportedFunction { import, ty });
            }
            ExportItem::Table(id) => part.tables.get_mut(id).import = Some(part.imports.add(ENGINE, &name, id)),
            ExportItem::Memory(id) => part.memories.get_mut(id).import = Some(part.imports.add(ENGINE, &name, id)),
            ExportItem::Global(id) => {
                part.globals.get_mut(id).kind = GlobalKind::Import(part.imports.add(ENGINE, &name, id))
            }
            _ => {}
        }
    }
    for (slot, function) in hooks {
        let offset = ConstExpr::Value(Value::I32(slot as i32));
        part.elements.add(ElementKind::Active { table, offset }, ElementItems::Functions(vec![function]));
    }
    gc::run(&mut part);
    Ok(part)
}

/// All that a part might need, under names that are the same in each copy of the module.
fn shareable(module: &Module) -> Result<Vec<(String, ExportItem)>> {
    let functions = module.funcs.iter().map(|own| (format!("f{}", own.id().index()), own.id().into()));
    let globals = module.globals.iter().map(|own| (format!("g{}", own.id().index()), own.id().into()));
    let single = [("t".to_owned(), function_table(module)?.into()), ("m".to_owned(), module.get_memory_id()?.into())];
    Ok(functions.chain(globals).chain(single).collect())
}

/// The functions of these Rust modules that have a slot, each with its slot.
fn hooks(module: &mut Module, modules: &[&str]) -> Result<Vec<(usize, FunctionId)>> {
    let (first, functions) = slots(module).map(|(first, functions)| (first, functions.clone()))?;
    let body_if_theirs = |id: FunctionId| match module.funcs.get(id) {
        Function { name: Some(name), kind: FunctionKind::Local(body), .. } => {
            modules.iter().any(|path| name.contains(path)).then_some(body)
        }
        _ => None,
    };
    let is_big = |body: &LocalFunction| body.size() >= FEWEST_INSTRUCTIONS;
    let is_hook = |&(_, id): &(usize, FunctionId)| {
        body_if_theirs(id).is_some_and(|body| is_big(body) || callees(body).filter_map(body_if_theirs).any(is_big))
    };
    Ok((first..).zip(functions).filter(is_hook).collect())
}

fn callees(body: &LocalFunction) -> impl Iterator<Item = FunctionId> {
    struct Callees(Vec<FunctionId>);
    impl Visitor<'_> for Callees {
        fn visit_function_id(&mut self, &id: &FunctionId) {
            self.0.push(id);
        }
    }
    let mut callees = Callees(Vec::new());
    dfs_in_order(&mut callees, body, body.entry_block());
    callees.0.into_iter()
}

fn function_table(module: &Module) -> Result<walrus::TableId> {
    module.tables.main_function_table()?.context("the engine has no table of functions")
}

/// The linker fills the table with one run of functions. This is its first slot, and that run.
fn slots(module: &mut Module) -> Result<(usize, &mut Vec<FunctionId>)> {
    let element = module.elements.iter_mut().next().context("the engine's table is empty")?;
    match (&element.kind, &mut element.items) {
        (ElementKind::Active { offset: ConstExpr::Value(Value::I32(first)), .. }, ElementItems::Functions(run)) => {
            Ok((*first as usize, run))
        }
        _ => bail!("the engine's table is not filled as the linker used to fill it"),
    }
}
