"""Random input for the real page. `actions` is what the monkey does, and `invariants` is what must hold after each."""
