"""The static report, the match summary, and the drawing that the review page shares."""
