"""Spreadsheets: reading a state or an update from them, and writing a state as sheets."""
