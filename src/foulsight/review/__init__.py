"""The review server and its page."""
