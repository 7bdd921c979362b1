"""Synthetic duels with known truth, for tests and the demo.

The world is in metres: x along the touchline, y away from the main camera, z up.
"""
