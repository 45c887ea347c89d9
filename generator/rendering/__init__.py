"""Turn stories and papers into pages and feeds. Reads no clock and no network."""
