"""What follows from the log of results: ratings, the daily streak and badges."""
