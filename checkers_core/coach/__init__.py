"""Help for the player."""
