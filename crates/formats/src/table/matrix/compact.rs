//! Matrices of 0 and 1 without separators: `0110`.

use graphe_core::Located;

use super::framed::direct_unless_symmetric;
use crate::draft::Draft;
use crate::error::{ImportError, Result};
use crate::table::rows::Row;
use crate::table::sample::Sample;

pub fn is_compact(sample: &Sample) -> bool {
    let is_bits = |row: &Row, size| matches!(&row.cells[..], [cell] if cell.text.len() == size && cell.text.bytes().all(|it| b"01".contains(&it)));
    let size = sample.rows.last().map_or(0, |row| row.text(0).len());
    let titles = sample.rows.iter().take_while(|row| !is_bits(row, size)).count();
    size > 2
        && titles <= 1
        && sample.rows[titles..].iter().all(|row| is_bits(row, size))
        && sample.all_rows().iter().take(size + 2).count() == size + titles
}

pub fn read_compact(sample: &Sample, draft: &mut Draft) -> Result<()> {
    let size = sample.rows.last().map_or(0, |row| row.text(0).len());
    draft.numbered_nodes(0..size, 0..0)?;
    let titles = sample.all_rows().iter().count() - size;
    for (from, row) in sample.all_rows().iter().skip(titles).enumerate() {
        let bits = row.text(0);
        if row.cells.len() > 1
            || bits.len() != size
            || bits.contains(|bit| bit != '0' && bit != '1')
        {
            return Err(Located::new(row.span(), ImportError::MatrixRow(size)));
        }
        for (to, _) in bits.match_indices('1') {
            draft.edge(from, to, row.span().start)?;
        }
    }
    direct_unless_symmetric(draft);
    Ok(())
}
