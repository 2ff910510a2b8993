"""Positions, moves and games. Nothing here knows about the engine or the page."""
