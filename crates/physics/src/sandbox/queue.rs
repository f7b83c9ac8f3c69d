//! Each body's next event, in a tournament that keeps the earliest on top.

#[derive(Clone, Copy, Debug)]
pub(super) enum Event {
    /// It may strike this piece, if that has not changed course since it had made so many changes.
    Meet { other: usize, changes: u32 },
    /// Its centre enters this cell.
    Enter(usize),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub time: f64,
    pub event: Event,
    /// Events at one instant are taken in the order in which they were foreseen.
    ticket: u64,
}

#[derive(Clone, Debug)]
pub(super) struct Queue {
    entries: Vec<Entry>,
    /// The body that wins at each node. Node `n` has children `2n` and `2n + 1`, and the second half are leaves.
    winners: Vec<usize>,
    tickets: u64,
}

impl Queue {
    pub(super) fn new(bodies: usize) -> Self {
        let leaves = bodies.next_power_of_two();
        let never = Entry { time: f64::INFINITY, event: Event::Enter(0), ticket: 0 };
        let mut winners = vec![0; 2 * leaves];
        for node in (1..2 * leaves).rev() {
            winners[node] = if node >= leaves { node - leaves } else { winners[2 * node] };
        }
        Self { entries: vec![never; leaves], winners, tickets: 0 }
    }

    pub(super) fn first(&self) -> (usize, Entry) {
        (self.winners[1], self.entries[self.winners[1]])
    }

    pub(super) fn set(&mut self, body: usize, time: f64, event: Event) {
        self.tickets += 1;
        self.entries[body] = Entry { time, event, ticket: self.tickets };
        let rank = |body: usize| (self.entries[body].time, self.entries[body].ticket);
        let mut node = self.entries.len() + body;
        while node > 1 {
            node /= 2;
            let (left, right) = (self.winners[2 * node], self.winners[2 * node + 1]);
            self.winners[node] = if rank(right) < rank(left) { right } else { left };
        }
    }
}
