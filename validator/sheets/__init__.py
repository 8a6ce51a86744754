"""Spreadsheets: reading a state or an update from them, and telling what to copy back."""
