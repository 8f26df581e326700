//! Who is who in a match, and what is said of them.

use graphe_core::Text;
use graphe_levels::save::{Opponent, Terms};
use graphe_pebble::Player;

texts! {
    ONE = "Player 1" | "Joueur 1";
    TWO = "Player 2" | "Joueur 2";
    YOU = "You" | "Vous";
    pub COMPUTER = "Computer" | "Ordinateur";
    FRIEND = "Your friend" | "Votre adversaire";
    ONE_PLAYS = "Player 1’s turn: {0}." | "Au joueur 1 : {0}.";
    TWO_PLAYS = "Player 2’s turn: {0}." | "Au joueur 2 : {0}.";
    YOU_PLAY = "Your turn: {0}." | "À vous : {0}.";
    COMPUTER_PLAYS = "The computer’s turn: {0}." | "À l’ordinateur : {0}.";
    FRIEND_PLAYS = "Your friend’s turn: {0}." | "À votre adversaire : {0}.";
    ONE_HAS = "Player 1 has" | "Le joueur 1 n’a";
    TWO_HAS = "Player 2 has" | "Le joueur 2 n’a";
    YOU_HAVE = "You have" | "Vous n’avez";
    COMPUTER_HAS = "The computer has" | "L’ordinateur n’a";
    FRIEND_HAS = "Your friend has" | "Votre adversaire n’a";
    ONE_WINS = "Player 1 wins" | "Le joueur 1 gagne";
    TWO_WINS = "Player 2 wins" | "Le joueur 2 gagne";
    YOU_WIN = "You win!" | "Vous gagnez !";
    COMPUTER_WINS = "The computer wins" | "L’ordinateur gagne";
    FRIEND_WINS = "Your friend wins" | "Votre adversaire gagne";
}

/// Who plays one side.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Seat {
    /// One of two people at this screen.
    Shared(Player),
    You,
    /// With its strength, from 0 to 2.
    Computer(u8),
    Friend,
}

impl Seat {
    pub fn of(terms: Terms, player: Player) -> Self {
        match terms.opponent {
            Opponent::Here => Self::Shared(player),
            _ if (player == Player::First) != terms.opponent_starts => Self::You,
            Opponent::ByLink => Self::Friend,
            Opponent::Easy => Self::Computer(0),
            Opponent::Medium => Self::Computer(1),
            Opponent::Strongest => Self::Computer(2),
        }
    }

    pub fn is_here(self) -> bool {
        matches!(self, Self::Shared(_) | Self::You)
    }

    pub fn name(self) -> &'static Text {
        self.texts()[0]
    }

    pub fn wins(self) -> &'static Text {
        self.texts()[1]
    }

    /// Takes the number of choices.
    pub fn to_play(self) -> &'static Text {
        self.texts()[2]
    }

    /// Begins the sentence that says why this side lost.
    pub fn loses(self) -> &'static Text {
        self.texts()[3]
    }

    fn texts(self) -> [&'static Text; 4] {
        match self {
            Self::Shared(Player::First) => [ONE, ONE_WINS, ONE_PLAYS, ONE_HAS],
            Self::Shared(Player::Second) => [TWO, TWO_WINS, TWO_PLAYS, TWO_HAS],
            Self::You => [YOU, YOU_WIN, YOU_PLAY, YOU_HAVE],
            Self::Computer(_) => [COMPUTER, COMPUTER_WINS, COMPUTER_PLAYS, COMPUTER_HAS],
            Self::Friend => [FRIEND, FRIEND_WINS, FRIEND_PLAYS, FRIEND_HAS],
        }
    }
}
