### Les packs, les liens et les tableaux de résultats.
