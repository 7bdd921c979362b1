"""Other tools' formats, one file each. Their words and units go no further than this folder."""
