"""What pages, feeds and data files are all made from."""
