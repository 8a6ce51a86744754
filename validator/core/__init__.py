"""What every other package builds on: errors, results, resources and spelling."""
