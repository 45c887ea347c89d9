"""The rules behind slugs, GUIDs and topic addresses. They never change, and import nothing from the other folders."""
