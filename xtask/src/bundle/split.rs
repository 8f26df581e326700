//! Cutting a module in two: what the first move needs, and the rest.
//!
//! The rest imports the first half's memory, tables, globals and functions. When it is
//! instantiated it fills the holes that were left for it in the memory and in the table.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail};
use walrus::ir::{Value, Visitor, dfs_in_order};
use walrus::{
    ConstExpr, DataKind, ElementItems, ElementKind, ExportItem, FunctionId, FunctionKind,
    GlobalKind, ImportedFunction, Module,
};

use super::reach::{Deferred, LATER};

/// What the rest calls the first half, in its imports.
const FIRST_HALF: &str = "first";

/// A function of at most so many instructions is copied into the rest, rather than imported: that
/// weighs no more, and lets the browser inline it.
const SMALL: u64 = 12;

/// Names of the functions that the halves share, by their index in the whole module.
type Shared = BTreeMap<usize, String>;

pub fn split(whole: &[u8], deferred: &Deferred) -> Result<[Vec<u8>; 2]> {
    // Both are parsed from the same bytes, so an item has the same index in each.
    let (mut first, mut rest) = (Module::from_buffer(whole)?, Module::from_buffer(whole)?);
    keep_own_part(&mut first, deferred, false)?;
    keep_own_part(&mut rest, deferred, true)?;
    let functions = shared_functions(&first, &rest);
    export_shared(&mut first, &functions);
    import_shared(&mut rest, &functions);
    rest.start = None;
    Ok([first, rest].map(|mut half| {
        walrus::passes::gc::run(&mut half);
        half.emit_wasm()
    }))
}

/// The functions of the first half that the rest calls.
fn shared_functions(first: &Module, rest: &Module) -> Shared {
    let large = first.funcs.iter_local().filter(|(_, function)| function.size() > SMALL);
    let offered = &reached(first, &|_| true) & &large.map(|(id, _)| id.index()).collect();
    let called = reached(rest, &|id| !offered.contains(&id.index()));
    let numbered = called.intersection(&offered).enumerate();
    numbered.map(|(number, &index)| (index, number.to_string())).collect()
}

/// Leaves a half only its own exports, table slots and data.
fn keep_own_part(half: &mut Module, deferred: &Deferred, is_rest: bool) -> Result<()> {
    let foreign = half.exports.iter().filter(|export| export.name.starts_with(LATER) != is_rest);
    for id in Vec::from_iter(foreign.map(walrus::Export::id)) {
        half.exports.delete(id);
    }
    keep_slots(half, &|slot| deferred.slots.contains(&slot) == is_rest)?;
    keep_bytes(half, &|address| deferred.has_byte(address) == is_rest)
}

fn keep_slots(half: &mut Module, is_own: &dyn Fn(u32) -> bool) -> Result<()> {
    for id in Vec::from_iter(half.elements.iter().map(walrus::Element::id)) {
        let element = half.elements.get(id);
        let (ElementKind::Active { table, offset }, ElementItems::Functions(functions)) =
            (element.kind.clone(), element.items.clone())
        else {
            bail!("a table's segment is no plain list of functions");
        };
        half.elements.delete(id);
        half.tables.get_mut(table).elem_segments.remove(&id);
        for (offset, run) in runs(&offset, &functions, is_own)? {
            let kind = ElementKind::Active { table, offset };
            let id = half.elements.add(kind, ElementItems::Functions(run));
            half.tables.get_mut(table).elem_segments.insert(id);
        }
    }
    Ok(())
}

fn keep_bytes(half: &mut Module, is_own: &dyn Fn(u32) -> bool) -> Result<()> {
    for id in Vec::from_iter(half.data.iter().map(walrus::Data::id)) {
        let data = half.data.get(id);
        let DataKind::Active { memory, ref offset } = data.kind else {
            bail!("a data segment has no address");
        };
        let runs = runs(offset, &data.value, is_own)?;
        half.data.delete(id);
        half.memories.get_mut(memory).data_segments.remove(&id);
        for (offset, run) in runs {
            let id = half.data.add(DataKind::Active { memory, offset }, run);
            half.memories.get_mut(memory).data_segments.insert(id);
        }
    }
    Ok(())
}

/// The stretches of a segment whose places are all `is_own`, each with its offset.
fn runs<T: Copy>(
    offset: &ConstExpr,
    items: &[T],
    is_own: &dyn Fn(u32) -> bool,
) -> Result<Vec<(ConstExpr, Vec<T>)>> {
    let ConstExpr::Value(Value::I32(start)) = offset else { bail!("an offset is computed") };
    let placed = (start.cast_unsigned()..).zip(items).filter(|&(place, _)| is_own(place));
    let placed = Vec::from_iter(placed);
    let runs = placed.chunk_by(|(before, _), (after, _)| before + 1 == *after).map(|run| {
        let offset = ConstExpr::Value(Value::I32(run[0].0.cast_signed()));
        (offset, run.iter().map(|(_, item)| **item).collect())
    });
    Ok(runs.collect())
}

/// The functions that a half's exports and table lead to, through those that it `enters`.
fn reached(half: &Module, enters: &dyn Fn(FunctionId) -> bool) -> BTreeSet<usize> {
    struct Pending(Vec<FunctionId>);

    impl Visitor<'_> for Pending {
        fn visit_function_id(&mut self, function: &FunctionId) {
            self.0.push(*function);
        }
    }

    let mut pending = Pending(Vec::new());
    for export in half.exports.iter() {
        if let ExportItem::Function(function) = export.item {
            pending.0.push(function);
        }
    }
    for element in half.elements.iter() {
        if let ElementItems::Functions(functions) = &element.items {
            pending.0.extend(functions);
        }
    }
    let mut reached = BTreeSet::new();
    while let Some(id) = pending.0.pop() {
        if reached.insert(id.index())
            && enters(id)
            && let FunctionKind::Local(function) = &half.funcs.get(id).kind
        {
            dfs_in_order(&mut pending, function, function.entry_block());
        }
    }
    reached
}

fn export_shared(first: &mut Module, functions: &Shared) {
    for function in first.funcs.iter() {
        if let Some(name) = functions.get(&function.id().index()) {
            first.exports.add(name, function.id());
        }
    }
    for memory in first.memories.iter() {
        first.exports.add(&format!("m{}", memory.id().index()), memory.id());
    }
    for table in first.tables.iter() {
        first.exports.add(&format!("t{}", table.id().index()), table.id());
    }
    for global in first.globals.iter() {
        first.exports.add(&format!("g{}", global.id().index()), global.id());
    }
}

fn import_shared(rest: &mut Module, functions: &Shared) {
    for function in rest.funcs.iter_mut() {
        if let Some(name) = functions.get(&function.id().index()) {
            let import = rest.imports.add(FIRST_HALF, name, function.id());
            function.kind = FunctionKind::Import(ImportedFunction { import, ty: function.ty() });
        }
    }
    for memory in rest.memories.iter_mut() {
        let name = format!("m{}", memory.id().index());
        memory.import = Some(rest.imports.add(FIRST_HALF, &name, memory.id()));
    }
    for table in rest.tables.iter_mut() {
        let name = format!("t{}", table.id().index());
        table.import = Some(rest.imports.add(FIRST_HALF, &name, table.id()));
    }
    for id in Vec::from_iter(rest.globals.iter().map(walrus::Global::id)) {
        let import = rest.imports.add(FIRST_HALF, &format!("g{}", id.index()), id);
        rest.globals.get_mut(id).kind = GlobalKind::Import(import);
    }
}

#[cfg(test)]
mod tests {
    use walrus::FunctionBuilder;

    use super::*;

    /// A function that is too large to be copied.
    fn add_function(module: &mut Module, name: &str, callees: &[FunctionId]) -> FunctionId {
        let mut builder = FunctionBuilder::new(&mut module.types, &[], &[]);
        let mut body = builder.name(name.to_owned()).func_body();
        (0..SMALL).for_each(|_| _ = body.i32_const(0).drop());
        callees.iter().for_each(|&callee| _ = body.call(callee));
        builder.finish(Vec::new(), &mut module.funcs)
    }

    fn whole() -> Vec<u8> {
        let mut module = Module::default();
        let shared = add_function(&mut module, "shared", &[]);
        for name in ["start", "later_answer"] {
            let function = add_function(&mut module, name, &[shared]);
            module.exports.add(name, function);
        }
        let offset = ConstExpr::Value(Value::I32(1));
        let callbacks = ["early", "late"].map(|name| add_function(&mut module, name, &[]));
        let table = module.tables.add_local(false, 3, None, walrus::RefType::FUNCREF);
        let kind = ElementKind::Active { table, offset: offset.clone() };
        module.elements.add(kind, ElementItems::Functions(callbacks.into()));
        let memory = module.memories.add_local(false, false, 1, None, None);
        module.data.add(DataKind::Active { memory, offset }, b"abcde".into());
        module.emit_wasm()
    }

    /// A half's own functions, then its data.
    fn contents(half: &[u8]) -> String {
        let half = Module::from_buffer(half).unwrap();
        let names = half.funcs.iter_local().filter_map(|(id, _)| half.funcs.get(id).name.clone());
        let data = half.data.iter().map(|data| String::from_utf8(data.value.clone()).unwrap());
        Vec::from_iter(BTreeSet::from_iter(names).into_iter().chain(data)).join(" ")
    }

    #[test]
    fn each_function_and_byte_is_in_one_half() {
        let deferred = Deferred { slots: [2].into(), stretches: vec![2..4, 5..9] };
        let [first, rest] = split(&whole(), &deferred).unwrap();
        assert_eq!(contents(&first), "early shared start a d");
        assert_eq!(contents(&rest), "late later_answer bc e");
    }
}
