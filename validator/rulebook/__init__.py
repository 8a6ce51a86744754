"""A game's rules: its rule files, and the declarations beside them."""
