"""The pure interview: (state, input) -> (state, moves)."""
