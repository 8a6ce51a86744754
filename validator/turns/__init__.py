"""From files and strict orders to steps, and playing them in order."""
