from validator.front.cli import run

run()
