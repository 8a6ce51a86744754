"""From players' own words to steps."""
