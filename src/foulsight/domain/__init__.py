"""Plain records shared by every other package."""
