//! The engine of A-Graphe, a one-shot pebble game.
