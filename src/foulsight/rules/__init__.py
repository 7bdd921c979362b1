"""Rule files, the measures they may name, and their triggers (Eq. 1)."""
