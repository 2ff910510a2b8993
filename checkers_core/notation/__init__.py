"""Squares, moves and games as people write and send them."""
