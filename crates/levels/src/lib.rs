//! Graphe's levels as files, packs, links and saves.
