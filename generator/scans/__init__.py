"""Find, parse and identify papers."""
