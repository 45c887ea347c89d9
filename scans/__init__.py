"""The sample scans, shipped in the wheel for `broadsheet init --samples`."""
