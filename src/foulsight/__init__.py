"""Finds the fouls in football video, grades them and shows the evidence."""
