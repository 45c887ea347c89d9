"""The optional writer that asks a language model."""
