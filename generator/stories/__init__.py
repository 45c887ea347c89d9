"""The story folder: the permanent record of what was published."""
