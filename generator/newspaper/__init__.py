"""A newspaper's folder as read, and what the commands do with it: start, compose, build, check and send."""
