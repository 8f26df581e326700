//! What a browser keeps of a live room.

use graphe_levels::stored::{Condition, decode, encode};
use graphe_records::{Order, Ticket};

#[test]
fn orders_that_wait_are_read_as_they_were_written() {
    let sample = include_str!("samples/room-1-orders.txt");
    let (ticket, condition) = decode::<Ticket>(sample);
    assert_eq!((condition, ticket.pupil, ticket.was_removed), (Condition::Whole, Some(7), true));
    assert_eq!(
        ticket.orders[2..5],
        [Order::Rename("Zoé A/B".into()), Order::Lock(true), Order::Remove(vec![3, 4])]
    );
    assert_eq!(encode(&ticket), sample);
}
