"""Ruling cases: expected verdicts written as YAML."""
