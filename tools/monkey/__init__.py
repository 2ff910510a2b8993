"""A seeded monkey at the real page. `antics` is what it does, and `judge` is what must hold after each step."""
