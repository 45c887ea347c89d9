"""The list of topics, their spellings and their standing text."""
