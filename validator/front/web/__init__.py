"""The page for the game table, and its HTTP API. It needs the extra `web`."""
