"""What every stage shares: errors, settings, YAML, workers, the terminal, and cleaning text as it enters."""
