"""Decide which papers to fetch, which run together, in what order and under what topic."""
