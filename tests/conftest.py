import gc

# As the command line does. Python's own threshold spends a tenth of the tests' time on collecting.
gc.set_threshold(200_000)
