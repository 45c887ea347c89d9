"""Sending an edition by e-mail and to chat."""
