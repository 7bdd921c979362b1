"""Kinematics and the potential field, as pure functions on arrays."""
