"""Turn a group of scans into cited sentences."""
