"""A position as text and as a picture. It is loaded at first use, and is not sent to the browser."""
