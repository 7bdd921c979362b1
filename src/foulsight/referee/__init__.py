"""Finding duels and deciding them."""
