//! What the first move needs of a module's table and data.
//!
//! In code, an address looks like any other number. Only the linker's relocations tell them apart,
//! so this reads the module as it was linked. Later steps move neither data nor table slots.

use std::collections::BTreeSet;
use std::ops::Range;

use anyhow::{Context, Result, bail, ensure};
use wasmparser::{
    ConstExpr, DataKind, ElementItems, ElementKind, ExternalKind, FunctionBody, KnownCustom,
    Linking, Operator, Parser, Payload, RelocationEntry, RelocationType, SymbolInfo, TypeRef,
};

/// How the names begin of the exports that the first move does without.
pub const LATER: &str = "later_";

/// A shorter stretch of data stays in the first half: a segment of its own would weigh more.
const SHORTEST_STRETCH: u32 = 64;

/// What the other exports can never lead to.
pub struct Deferred {
    /// Slots of the function table.
    pub slots: BTreeSet<u32>,
    /// Addresses of data, in order.
    pub stretches: Vec<Range<u32>>,
}

impl Deferred {
    pub fn has_byte(&self, address: u32) -> bool {
        let index = self.stretches.partition_point(|stretch| stretch.end <= address);
        self.stretches.get(index).is_some_and(|stretch| stretch.contains(&address))
    }
}

pub fn deferred(linked: &[u8]) -> Result<Deferred> {
    let module = Linked::read(linked)?;
    let mut reached = BTreeSet::new();
    let mut pending = module.roots.clone();
    while let Some(item) = pending.pop() {
        if reached.insert(item) {
            pending.extend(module.uses(item)?);
        }
    }
    let slots = module.slots.iter().filter(|(_, index)| !reached.contains(&Item::Function(*index)));
    Ok(Deferred {
        slots: slots.map(|(slot, _)| *slot).collect(),
        stretches: gaps(reached.iter().map(|&item| module.addresses(item)).collect()),
    })
}

/// The long stretches between the `needed` ones, which overlap where one string ends another.
fn gaps(mut needed: Vec<Range<u32>>) -> Vec<Range<u32>> {
    needed.sort_by_key(|stretch| stretch.start);
    let (mut gaps, mut end) = (Vec::new(), 0);
    for stretch in needed {
        if stretch.start >= end + SHORTEST_STRETCH {
            gaps.push(end..stretch.start);
        }
        end = end.max(stretch.end);
    }
    gaps
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Item {
    Function(u32),
    Data { segment: usize, offset: u32, size: u32 },
}

impl Item {
    fn of(symbol: &SymbolInfo<'_>) -> Option<Self> {
        match *symbol {
            SymbolInfo::Func { index, .. } => Some(Self::Function(index)),
            SymbolInfo::Data { symbol: Some(data), .. } => Some(Self::Data {
                segment: data.index as usize,
                offset: data.offset,
                size: data.size,
            }),
            _ => None,
        }
    }
}

/// Where a section starts in the file, and its relocations in order.
#[derive(Default)]
struct Section {
    start: usize,
    relocations: Vec<RelocationEntry>,
}

impl Section {
    fn relocations_in(&self, bytes: Range<usize>) -> &[RelocationEntry] {
        let index = |position| {
            self.relocations
                .partition_point(|entry| self.start + (entry.offset as usize) < position)
        };
        &self.relocations[index(bytes.start)..index(bytes.end)]
    }
}

struct Segment {
    /// Of its first byte, in the file.
    position: usize,
    address: u32,
}

#[derive(Default)]
struct Linked<'a> {
    roots: Vec<Item>,
    imported_functions: u32,
    bodies: Vec<FunctionBody<'a>>,
    segments: Vec<Segment>,
    /// Each slot of the table, and its function.
    slots: Vec<(u32, u32)>,
    symbols: Vec<SymbolInfo<'a>>,
    code: Section,
    data: Section,
}

impl<'a> Linked<'a> {
    fn read(bytes: &'a [u8]) -> Result<Self> {
        let mut module = Self::default();
        for payload in Parser::new(0).parse_all(bytes) {
            module.add(payload?)?;
        }
        ensure!(!module.code.relocations.is_empty(), "the linker kept no relocations");
        for section in [&mut module.code, &mut module.data] {
            section.relocations.sort_by_key(|entry| entry.offset);
        }
        Ok(module)
    }

    fn add(&mut self, payload: Payload<'a>) -> Result<()> {
        match payload {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    self.imported_functions += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::ExportSection(exports) => {
                for export in exports {
                    let export = export?;
                    if export.kind == ExternalKind::Func && !export.name.starts_with(LATER) {
                        self.roots.push(Item::Function(export.index));
                    }
                }
            }
            Payload::ElementSection(elements) => {
                for element in elements {
                    self.add_slots(element?)?;
                }
            }
            Payload::CodeSectionStart { range, .. } => self.code.start = range.start,
            Payload::CodeSectionEntry(body) => self.bodies.push(body),
            Payload::DataSection(segments) => {
                self.data.start = segments.range().start;
                for segment in segments {
                    let segment = segment?;
                    let DataKind::Active { offset_expr, .. } = segment.kind else {
                        bail!("a data segment has no address");
                    };
                    let position = segment.range.end - segment.data.len();
                    self.segments.push(Segment { position, address: constant(&offset_expr)? });
                }
            }
            Payload::CustomSection(section) => {
                self.add_custom(section.name(), section.as_known())?;
            }
            _ => {}
        }
        Ok(())
    }

    fn add_slots(&mut self, element: wasmparser::Element<'a>) -> Result<()> {
        if let (ElementKind::Active { offset_expr, .. }, ElementItems::Functions(functions)) =
            (element.kind, element.items)
        {
            for (slot, function) in (constant(&offset_expr)?..).zip(functions) {
                self.slots.push((slot, function?));
            }
        }
        Ok(())
    }

    fn add_custom(&mut self, name: &str, section: KnownCustom<'a>) -> Result<()> {
        match (name, section) {
            ("reloc.CODE", KnownCustom::Reloc(list)) => {
                self.code.relocations = list.entries().into_iter().collect::<Result<_, _>>()?;
            }
            ("reloc.DATA", KnownCustom::Reloc(list)) => {
                self.data.relocations = list.entries().into_iter().collect::<Result<_, _>>()?;
            }
            (_, KnownCustom::Linking(parts)) => {
                for part in parts {
                    if let Linking::SymbolTable(symbols) = part? {
                        self.symbols = symbols.into_iter().collect::<Result<_, _>>()?;
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// What `item` calls or holds the address of.
    fn uses(&self, item: Item) -> Result<Vec<Item>> {
        let mut used = Vec::new();
        let relocations = match item {
            Item::Function(index) => {
                let Some(index) = index.checked_sub(self.imported_functions) else {
                    return Ok(used);
                };
                let body = &self.bodies[index as usize];
                // The functions that the linker itself writes have no relocations.
                for operator in body.get_operators_reader()? {
                    if let Operator::Call { function_index } = operator? {
                        used.push(Item::Function(function_index));
                    }
                }
                self.code.relocations_in(body.range())
            }
            Item::Data { segment, offset, size } => {
                // Data that is all zeros has no segment in the file.
                let Some(segment) = self.segments.get(segment) else { return Ok(used) };
                let start = segment.position + offset as usize;
                self.data.relocations_in(start..start + size as usize)
            }
        };
        for entry in relocations.iter().filter(|entry| entry.ty != RelocationType::TypeIndexLeb) {
            let symbol = self.symbols.get(entry.index as usize).context("a symbol is missing")?;
            used.extend(Item::of(symbol));
        }
        Ok(used)
    }

    fn addresses(&self, item: Item) -> Range<u32> {
        let Item::Data { segment, offset, size } = item else { return 0..0 };
        let start = self.segments.get(segment).map(|segment| segment.address + offset);
        start.map_or(0..0, |start| start..start + size)
    }
}

fn constant(expression: &ConstExpr<'_>) -> Result<u32> {
    match expression.get_operators_reader().read()? {
        Operator::I32Const { value } => Ok(value.cast_unsigned()),
        other => bail!("an offset is computed by {other:?}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_long_stretches_that_nothing_overlaps_are_deferred() {
        let stretches = gaps(vec![600..610, 0..300, 10..20, 310..400]);
        let deferred = Deferred { slots: BTreeSet::new(), stretches };
        let bytes = [200, 305, 399, 400, 599, 600].map(|address| deferred.has_byte(address));
        assert_eq!(bytes, [false, false, false, true, true, false]);
    }
}
