"""House rules: folders of modules that are laid over a game."""
