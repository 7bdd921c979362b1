"""The recipe for the shipped detector and pose network."""
