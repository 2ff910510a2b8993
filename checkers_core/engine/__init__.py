"""The computer's choice of move."""
