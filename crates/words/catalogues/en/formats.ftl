### Reading other programs’ files, and formulas.
