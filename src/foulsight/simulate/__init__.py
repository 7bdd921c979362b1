"""Synthetic duels and matches with known truth, for training, tests and the demo.

The world is in metres: x along the touchline, y away from the main camera, z up.
"""
