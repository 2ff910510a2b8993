"""Trains the evaluation and the move order of any variant, by self-play with the twin."""
