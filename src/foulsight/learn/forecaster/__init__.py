"""FutureFoul's four-branch network, and how it is trained."""
