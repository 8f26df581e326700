### Packs, links and tables of results.
