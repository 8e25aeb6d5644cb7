"""`audit`: finds recorded teams that look wrong."""
