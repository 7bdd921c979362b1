"""From pixels to tracks and skeletons."""
