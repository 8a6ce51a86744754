"""A rule validator for historical board games."""
