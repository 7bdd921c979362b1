"""An analysis on disk."""
