"""The model client, its failures, its JSON replies, and the second reading that checks them."""
