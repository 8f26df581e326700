//! Sharing something scarce, such as sockets or memory, so that no client can keep others from it.
//!
//! Anyone may take what is free. When nothing is, the address that holds most loses a connection.
//! Within one address, which may be a whole school, the oldest connection that is not protected goes.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use graphe_live::Refusal;
use tokio_util::sync::CancellationToken;

use crate::client::Address;
use crate::log;

#[derive(Clone)]
pub struct Pool(Arc<Mutex<Ledger>>);

struct Ledger {
    /// What is shared, as the log names it.
    name: &'static str,
    free: usize,
    next_id: u64,
    holders: BTreeMap<u64, Holder>,
}

struct Holder {
    client: Address,
    amount: usize,
    is_protected: bool,
    hang_up: CancellationToken,
}

/// One connection's part of a pool, which goes back when this is dropped.
pub struct Lease {
    pool: Pool,
    id: u64,
}

impl Pool {
    pub fn new(name: &'static str, capacity: usize) -> Self {
        let ledger = Ledger { name, free: capacity, next_id: 0, holders: BTreeMap::new() };
        Self(Arc::new(Mutex::new(ledger)))
    }

    /// Starts an empty lease. If it is ever taken back, `hang_up` is cancelled.
    pub fn lease(&self, client: Address, hang_up: &CancellationToken) -> Lease {
        let mut ledger = self.ledger();
        let id = ledger.next_id;
        ledger.next_id += 1;
        let holder = Holder { client, amount: 0, is_protected: false, hang_up: hang_up.clone() };
        ledger.holders.insert(id, holder);
        Lease { pool: self.clone(), id }
    }

    fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Lease {
    /// Takes `amount` more, from others if they must give way.
    pub fn grow(&self, amount: usize) -> Result<(), Refusal> {
        let mut ledger = self.pool.ledger();
        let client = ledger.holders.get(&self.id).ok_or(Refusal::Slower)?.client;
        while ledger.free < amount {
            let loser = ledger.next_to_give_way(client, amount).filter(|&id| id != self.id);
            let Some(loser) = loser.and_then(|id| ledger.release(id)) else {
                log::limit(client, ledger.name);
                return Err(Refusal::Slower);
            };
            log::limit(loser.client, ledger.name);
            loser.hang_up.cancel();
        }
        ledger.free -= amount;
        ledger.holders.entry(self.id).and_modify(|holder| holder.amount += amount);
        Ok(())
    }

    /// From now on it gives way only to an address that holds less than its own.
    pub fn protect(&self) {
        self.pool.ledger().holders.entry(self.id).and_modify(|holder| holder.is_protected = true);
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.pool.ledger().release(self.id);
    }
}

impl Ledger {
    fn next_to_give_way(&self, client: Address, wanted: usize) -> Option<u64> {
        let holders = self.holders.iter().filter(|(_, holder)| holder.amount > 0);
        let mut totals = HashMap::from([(client, wanted)]);
        for (_, holder) in holders.clone() {
            *totals.entry(holder.client).or_default() += holder.amount;
        }
        let own_total = totals[&client];
        let ranked = holders.map(|(&id, it)| (totals[&it.client], !it.is_protected, Reverse(id)));
        let (total, is_exposed, Reverse(id)) = ranked.max()?;
        (total > own_total || total == own_total && is_exposed).then_some(id)
    }

    fn release(&mut self, id: u64) -> Option<Holder> {
        self.holders.remove(&id).inspect(|holder| self.free += holder.amount)
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use super::*;

    fn take(pool: &Pool, client: u8, amount: usize) -> Option<(Lease, CancellationToken)> {
        let hang_up = CancellationToken::new();
        let lease = pool.lease(IpAddr::from([192, 0, 2, client]).into(), &hang_up);
        lease.grow(amount).ok().map(|()| (lease, hang_up))
    }

    #[test]
    fn the_address_that_holds_most_gives_way_even_if_it_is_protected() {
        let pool = Pool::new("tests", 10);
        let held = [(1, 2), (2, 4), (2, 4)].map(|(client, it)| take(&pool, client, it).unwrap());
        held[1..].iter().for_each(|(lease, _)| lease.protect());
        assert!(take(&pool, 2, 1).is_none());
        let newcomer = take(&pool, 3, 3);
        assert!(newcomer.is_some() && held[1].0.grow(1).is_err());
        assert_eq!(held.each_ref().map(|(_, it)| it.is_cancelled()), [false, true, false]);
        drop((held, newcomer));
        assert!(take(&pool, 1, 10).is_some() && take(&pool, 1, 11).is_none());
    }

    #[test]
    fn within_an_address_the_oldest_that_is_not_protected_gives_way() {
        let pool = Pool::new("tests", 3);
        let held = [(); 3].map(|()| take(&pool, 1, 1).unwrap());
        held[0].0.protect();
        assert!(held[1].0.grow(1).is_err() && take(&pool, 1, 1).is_some());
        assert_eq!(held.each_ref().map(|(_, it)| it.is_cancelled()), [false, true, false]);
    }
}
