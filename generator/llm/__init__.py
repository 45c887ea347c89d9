"""The model client, its failures, and reading a JSON reply."""
