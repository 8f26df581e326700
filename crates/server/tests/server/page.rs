//! A page's socket.

use std::net::TcpStream;

use graphe_live::{Access, MatchState, Notice, Pupil, Refusal, Request, Welcome};
use tungstenite::{Message, WebSocket};

pub struct Page(pub WebSocket<TcpStream>);

/// A welcome, and the state that follows it.
pub struct Arrival {
    pub welcome: Welcome,
    pub state: Notice,
    pub pupils: Vec<Pupil>,
}

impl Page {
    pub fn send(&mut self, request: Request) {
        self.0.send(Message::binary(graphe_live::encode(&request))).unwrap();
    }

    pub fn next(&mut self) -> Notice {
        loop {
            match self.0.read().unwrap() {
                Message::Binary(frame) => return graphe_live::decode(&frame).unwrap(),
                other => assert!(other.is_ping(), "{other:?}"),
            }
        }
    }

    /// Passes over notices until one is picked.
    pub fn until<T>(&mut self, pick: impl Fn(Notice) -> Option<T>) -> T {
        loop {
            if let Some(picked) = pick(self.next()) {
                return picked;
            }
        }
    }

    /// All that the server has told so far.
    pub fn news(&mut self) -> Vec<Notice> {
        self.send(Request::Ping);
        std::iter::from_fn(|| Some(self.next()).filter(|it| *it != Notice::Pong)).collect()
    }

    /// The one notice that answers `request`.
    pub fn ask(&mut self, request: Request) -> Notice {
        self.news();
        self.send(request);
        self.next()
    }

    pub fn refusal(&mut self, request: Request) -> Refusal {
        match self.ask(request) {
            Notice::Refused(refusal) => refusal,
            other => panic!("{other:?}"),
        }
    }

    pub fn play(&mut self, request: Request) -> MatchState {
        self.news();
        self.send(request);
        self.match_where(|_| true)
    }

    pub fn match_where(&mut self, is_awaited: impl Fn(&MatchState) -> bool) -> MatchState {
        self.until(|notice| match notice {
            Notice::Match(state) => Some(state).filter(&is_awaited),
            other => panic!("{other:?}"),
        })
    }

    pub fn pupil_where(&mut self, is_awaited: impl Fn(&Pupil) -> bool) -> Pupil {
        self.until(|notice| match notice {
            Notice::Pupil(pupil) => Some(pupil).filter(&is_awaited),
            _ => None,
        })
    }

    pub fn arrival(&mut self) -> Arrival {
        let welcome = self.until(|notice| match notice {
            Notice::Welcome(welcome) => Some(welcome),
            Notice::Refused(refusal) => panic!("{refusal:?}"),
            _ => None,
        });
        let state = self.next();
        let pupils = match (welcome.access, &state) {
            (Access::Match { .. }, Notice::Match(_)) => Vec::new(),
            (Access::Class { .. }, Notice::Class(_)) => match self.next() {
                Notice::Pupils(pupils) => pupils,
                other => panic!("{other:?}"),
            },
            other => panic!("{other:?}"),
        };
        Arrival { welcome, state, pupils }
    }

    /// The refusal after which the server closes the socket.
    pub fn end(mut self) -> Refusal {
        let refusal = self.until(|notice| match notice {
            Notice::Refused(refusal) => Some(refusal),
            _ => None,
        });
        assert!(self.0.read().unwrap().is_close(), "{refusal:?}");
        refusal
    }
}
