"""Mutation testing of the rule files: spoil one rule a little, and see whether a ruling case fails."""
