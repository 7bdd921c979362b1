"""Frames by timestamp, shot changes, sound and clip writing."""
