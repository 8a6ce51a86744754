"""Positions and turns: reading, holding and writing them."""
