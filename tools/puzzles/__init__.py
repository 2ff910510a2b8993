"""Mines the puzzles from the engine's own games, and checks them. docs/coach.md gives the method."""
