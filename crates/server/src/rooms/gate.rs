//! The rates of each address and each key. They are in memory only.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use graphe_live::{Code, Refusal};

use super::key::KeyHash;
use crate::{Limits, Rate};

/// How many requests a welcome counts as.
pub const WELCOME_COST: usize = 10;
/// How long it is remembered that an address has been in a room, and for how many such pairs.
const FAMILIAR_TIME: Duration = Duration::from_secs(12 * 3600);
const MOST_FAMILIAR: usize = 100_000;

/// Where a client is, as far as it can be told from its neighbours.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(ip: IpAddr) -> Self {
        Self(match ip.to_canonical() {
            // One subscriber chooses the second half freely.
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        })
    }
}

pub struct Gate(Mutex<Accounts>);

struct Accounts {
    openings: Allowances<Address>,
    arrivals: Allowances<Address>,
    wrong_codes: Allowances<Address>,
    guesses: Allowances<Address>,
    requests: Allowances<KeyHash>,
    familiar: HashMap<(Address, Code), Instant>,
}

impl Gate {
    pub fn new(limits: &Limits) -> Self {
        Self(Mutex::new(Accounts {
            openings: Allowances::new(limits.openings),
            arrivals: Allowances::new(limits.arrivals),
            wrong_codes: Allowances::new(limits.wrong_codes),
            guesses: Allowances::new(limits.guesses),
            requests: Allowances::new(limits.requests),
            familiar: HashMap::new(),
        }))
    }

    /// Allows a pack of so many bytes to be read and stored.
    pub fn allow_pack(&self, from: Address, bytes: usize) -> Result<(), Refusal> {
        self.accounts().openings.spend(from, 1 + bytes / 10_000)
    }

    pub fn allow_request(&self, key: KeyHash, cost: usize) -> Result<(), Refusal> {
        self.accounts().requests.spend(key, cost)
    }

    /// Counts requests that have already been served, even past the allowance.
    pub fn charge(&self, key: KeyHash, cost: usize) {
        let requests = &mut self.accounts().requests;
        if requests.spend(key, cost).is_err() {
            let Rate { burst, interval } = requests.rate;
            requests
                .refilled_at
                .insert(key, Instant::now() + interval * burst + interval * cost as u32);
        }
    }

    /// Lets in someone who has the right code and no known key. Past the limit on wrong codes, a
    /// right one gets the same answer as they do, or else guessing would go on.
    pub fn allow_stranger(&self, from: Address, code: Code) -> Result<(), Refusal> {
        let mut accounts = self.accounts();
        let is_familiar = accounts.familiar.contains_key(&(from, code));
        let codes = if is_familiar { &accounts.guesses } else { &accounts.wrong_codes };
        codes.after_spending(from, 1)?;
        accounts.arrivals.spend(from, 1)
    }

    /// Counts a wrong code, and gives its answer.
    pub fn refuse_code(&self, from: Address) -> Refusal {
        let mut accounts = self.accounts();
        let _ = accounts.guesses.spend(from, 1);
        accounts.wrong_codes.spend(from, 1).err().unwrap_or(Refusal::NoRoom)
    }

    pub fn note_entry(&self, from: Address, code: Code) {
        let familiar = &mut self.accounts().familiar;
        if familiar.len() < MOST_FAMILIAR {
            familiar.insert((from, code), Instant::now());
        }
    }

    pub fn drop_idle_accounts(&self) {
        let Accounts { openings, arrivals, wrong_codes, guesses, requests, familiar } =
            &mut *self.accounts();
        for allowances in [openings, arrivals, wrong_codes, guesses] {
            allowances.drop_refilled();
        }
        requests.drop_refilled();
        familiar.retain(|_, seen| seen.elapsed() < FAMILIAR_TIME);
    }

    fn accounts(&self) -> MutexGuard<'_, Accounts> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

struct Allowances<K> {
    rate: Rate,
    /// When each allowance will be whole again.
    refilled_at: HashMap<K, Instant>,
}

impl<K: Copy + Eq + Hash> Allowances<K> {
    fn new(rate: Rate) -> Self {
        Self { rate, refilled_at: HashMap::new() }
    }

    fn after_spending(&self, who: K, cost: usize) -> Result<Instant, Refusal> {
        let (now, Rate { burst, interval }) = (Instant::now(), self.rate);
        let refilled_at = self.refilled_at.get(&who).map_or(now, |at| now.max(*at));
        let later = refilled_at + interval * cost as u32;
        if later > now + interval * burst { Err(Refusal::Slower) } else { Ok(later) }
    }

    fn spend(&mut self, who: K, cost: usize) -> Result<(), Refusal> {
        self.refilled_at.insert(who, self.after_spending(who, cost)?);
        Ok(())
    }

    fn drop_refilled(&mut self) {
        let now = Instant::now();
        self.refilled_at.retain(|_, at| *at > now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn costly_work_is_paid_for_afterwards_by_its_key_alone() {
        let requests = Rate { burst: 10, interval: Duration::from_secs(3600) };
        let (gate, [eve, zoe]) = (Gate::new(&Limits { requests, ..Limits::default() }), [0, 1]);
        let allows = |key, cost| gate.allow_request(KeyHash([key; 32]), cost).is_ok();
        gate.charge(KeyHash([eve; 32]), 4);
        assert!(!allows(eve, 7) && allows(eve, 1));
        gate.charge(KeyHash([eve; 32]), 99);
        gate.drop_idle_accounts();
        assert!(!allows(eve, 1) && allows(zoe, 10));
    }

    #[test]
    fn one_subscriber_has_one_address() {
        let is_same = |pair: [&str; 2]| {
            let [a, b] = pair.map(|ip| Address::from(ip.parse::<IpAddr>().unwrap()));
            a == b
        };
        assert!(
            is_same(["2001:db8::1", "2001:db8::2"]) && is_same(["::ffff:10.0.0.1", "10.0.0.1"])
        );
        assert!(!is_same(["::ffff:10.0.0.1", "::ffff:10.0.0.2"]));
    }
}
