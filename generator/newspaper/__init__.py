"""A newspaper's folder as read, and composing an edition into it."""
