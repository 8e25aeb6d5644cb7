"""`evaluate`: tests the matcher on the user's own catalogue."""
