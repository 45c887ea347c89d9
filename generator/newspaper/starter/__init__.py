"""What `broadsheet init` puts in a new newspaper."""
