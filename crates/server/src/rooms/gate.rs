//! The rates of each address and each key. They are in memory only.
//!
//! An address may be a whole school. So when its allowance is spent, its requests wait their turn
//! instead of being refused: a script that floods it then takes one turn, and a pupil the next.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use graphe_live::{Code, Refusal};
use tokio::sync::OwnedMutexGuard;
use tokio::time::sleep;

use super::key::KeyHash;
use crate::client::Address;
use crate::limits::{LIGHT_WORK, LONGEST_WAIT};
use crate::{Limits, Rate, log};

/// How many requests a welcome counts as.
pub const WELCOME_COST: usize = 10;
/// How long it is remembered that an address has been in a room, and the most such pairs.
const FAMILIAR_TIME: Duration = Duration::from_secs(12 * 3600);
const MOST_FAMILIAR: usize = 100_000;

pub struct Gate(Mutex<Accounts>);

struct Accounts {
    openings: Allowances<Address>,
    arrivals: Allowances<Address>,
    wrong_codes: Allowances<Address>,
    guesses: Allowances<Address>,
    requests: Allowances<KeyHash>,
    familiar: HashMap<(Address, Code), Instant>,
    /// The wrong codes that have lately been counted. To try one again is no new guess.
    tried: HashSet<(Address, Code)>,
    /// Where each address's long packs wait to be read.
    queues: HashMap<Address, Arc<tokio::sync::Mutex<()>>>,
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
            tried: HashSet::new(),
            queues: HashMap::new(),
        }))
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

    /// Lets an address have one long pack read at a time, so that its backlog holds up no other.
    pub async fn turn_to_read(&self, from: Address, bytes: usize) -> Option<OwnedMutexGuard<()>> {
        let queue = || Arc::clone(self.accounts().queues.entry(from).or_default());
        Some((bytes > LIGHT_WORK).then(queue)?.lock_owned().await)
    }

    /// Waits until a good pack of so many bytes may be stored.
    pub async fn allow_storing(&self, from: Address, bytes: usize) -> Result<(), Refusal> {
        let turn = self.accounts().openings.take_turn(from, 1 + bytes / 10_000);
        wait_for(turn, from, "rooms opened").await
    }

    /// Lets in someone who has the right code and nothing else. Past the limit on wrong codes, a
    /// right one waits or is refused as they are, or else guessing would go on.
    pub async fn right_code(&self, from: Address, code: Code) -> Result<(), Refusal> {
        let turn = {
            let accounts = self.accounts();
            let is_familiar = accounts.familiar.contains_key(&(from, code));
            let codes = if is_familiar { &accounts.guesses } else { &accounts.wrong_codes };
            codes.turn(from, 1, LONGEST_WAIT).map(|(wait, _)| wait)
        };
        wait_for(turn, from, "wrong codes").await?;
        let turn = self.accounts().arrivals.take_turn(from, 1);
        wait_for(turn, from, "entries by code").await
    }

    /// Counts a wrong code, and gives its answer.
    pub async fn wrong_code(&self, from: Address, code: Code) -> Refusal {
        let turn = {
            let mut accounts = self.accounts();
            if accounts.tried.contains(&(from, code)) {
                return Refusal::NoRoom;
            }
            let _ = accounts.guesses.take_turn(from, 1);
            let turn = accounts.wrong_codes.take_turn(from, 1);
            if turn.is_ok() && accounts.tried.len() < MOST_FAMILIAR {
                accounts.tried.insert((from, code));
            }
            turn
        };
        wait_for(turn, from, "wrong codes").await.err().unwrap_or(Refusal::NoRoom)
    }

    pub fn note_entry(&self, from: Address, code: Code) {
        let familiar = &mut self.accounts().familiar;
        if familiar.len() < MOST_FAMILIAR {
            familiar.insert((from, code), Instant::now());
        }
    }

    pub fn drop_idle_accounts(&self) {
        let Accounts {
            openings,
            arrivals,
            wrong_codes,
            guesses,
            requests,
            familiar,
            tried,
            queues,
        } = &mut *self.accounts();
        for allowances in [openings, arrivals, wrong_codes, guesses] {
            allowances.drop_refilled();
        }
        requests.drop_refilled();
        tried.clear();
        queues.retain(|_, queue| Arc::strong_count(queue) > 1);
        familiar.retain(|_, seen| seen.elapsed() < FAMILIAR_TIME);
    }

    fn accounts(&self) -> MutexGuard<'_, Accounts> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

async fn wait_for(
    turn: Result<Duration, Refusal>,
    from: Address,
    limit: &'static str,
) -> Result<(), Refusal> {
    if turn != Ok(Duration::ZERO) {
        log::limit(from, limit);
        sleep(turn?).await;
    }
    Ok(())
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

    /// How long it is until `cost` can be paid, and when the allowance would then be whole again.
    fn turn(
        &self,
        who: K,
        cost: usize,
        patience: Duration,
    ) -> Result<(Duration, Instant), Refusal> {
        let (now, Rate { burst, interval }) = (Instant::now(), self.rate);
        let refilled_at = self.refilled_at.get(&who).map_or(now, |at| now.max(*at));
        let later = refilled_at + interval * cost as u32;
        let wait = later.saturating_duration_since(now + interval * burst);
        if wait > patience { Err(Refusal::Slower) } else { Ok((wait, later)) }
    }

    /// Pays `cost` ahead, and gives how long to wait until it has come back.
    fn take_turn(&mut self, who: K, cost: usize) -> Result<Duration, Refusal> {
        let (wait, later) = self.turn(who, cost, LONGEST_WAIT)?;
        self.refilled_at.insert(who, later);
        Ok(wait)
    }

    fn spend(&mut self, who: K, cost: usize) -> Result<(), Refusal> {
        self.refilled_at.insert(who, self.turn(who, cost, Duration::ZERO)?.1);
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

    #[tokio::test]
    async fn a_long_pack_holds_up_only_the_long_packs_of_its_own_address() {
        let gate = Gate::new(&Limits::default());
        let [school, home] = [1, 2].map(|n| Address::from(std::net::IpAddr::from([192, 0, 2, n])));
        let _reading = gate.turn_to_read(school, LIGHT_WORK + 1).await;
        gate.drop_idle_accounts();
        let waits = async |from, bytes| {
            tokio::time::timeout(Duration::ZERO, gate.turn_to_read(from, bytes)).await.is_err()
        };
        assert!(waits(school, LIGHT_WORK + 1).await);
        assert!(!waits(school, LIGHT_WORK).await && !waits(home, LIGHT_WORK + 1).await);
    }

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
}
