"""The questions of play: check, options, events, agenda, odds and the like."""
