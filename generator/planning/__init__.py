"""Decide which papers run together, in what order and under what topic."""
