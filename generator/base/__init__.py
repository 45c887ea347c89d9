"""What every stage shares: errors, settings, YAML, the terminal, workers, files, caches and retries."""
