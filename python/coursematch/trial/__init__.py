"""`trial`: tests the matcher on future courses."""
