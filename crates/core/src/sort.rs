//! A sort for code where speed matters less than size.

use std::cmp::Ordering;

/// Sorts `items`, keeping equal ones in their order.
///
/// The standard sorts are compiled again for each caller, at several kilobytes each. All callers of
/// this one share a single copy, which the page's weight needs.
pub fn sort_by<T: Clone>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let order = order(items.len(), &|a, b| compare(&items[a], &items[b]));
    permute(items, order);
}

/// The same, by each item's `key`.
pub fn sort_by_key<T: Clone, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    let keys: Vec<K> = items.iter().map(key).collect();
    let order = order(items.len(), &|a, b| keys[a].cmp(&keys[b]));
    permute(items, order);
}

fn order(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    order.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    order
}

fn permute<T: Clone>(items: &mut [T], order: Vec<usize>) {
    let sorted: Vec<T> = order.into_iter().map(|index| items[index].clone()).collect();
    for (item, sorted) in items.iter_mut().zip(sorted) {
        *item = sorted;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_items_keep_their_order() {
        let mut numbers: Vec<u32> = (0..100).rev().collect();
        let mut expected = numbers.clone();
        expected.sort_by_key(|number| number % 7);
        sort_by_key(&mut numbers, |number| number % 7);
        assert_eq!(numbers, expected);
    }
}
