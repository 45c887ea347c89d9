"""From a paper's text to a checked scan."""
