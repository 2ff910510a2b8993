"""The `checkers` command. None of it is shipped to the browser."""
