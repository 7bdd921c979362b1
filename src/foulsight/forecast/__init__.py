"""The chance of a foul in the next second, from the past alone."""
