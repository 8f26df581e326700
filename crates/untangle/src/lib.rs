//! The engine of B-Graphe, a planarity puzzle.
