### The engines: why a code is no level, a move is refused, or a level cannot be generated.
