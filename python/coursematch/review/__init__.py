"""The review sheet, where people decide."""
