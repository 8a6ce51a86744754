"""Steps as lines of text."""
