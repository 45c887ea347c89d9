"""Broadsheet turns audits of research papers into a newspaper. The command line is its interface."""

__version__ = "1.0.0"

__all__ = ["__version__"]
