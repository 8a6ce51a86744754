"""Judging steps and listing choices."""
