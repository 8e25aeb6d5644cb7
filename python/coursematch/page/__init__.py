"""`page`: the matcher as one HTML file."""
