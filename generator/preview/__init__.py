"""The local preview behind `broadsheet serve`."""
