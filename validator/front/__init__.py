"""The ways in: the command line, batch and the web page."""
