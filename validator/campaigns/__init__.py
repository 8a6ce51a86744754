"""The record of a game: one file that holds its start, its steps, its mails and its house rules."""
