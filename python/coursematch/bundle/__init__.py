"""`bundle`: the matcher and its settings as one JavaScript file."""
