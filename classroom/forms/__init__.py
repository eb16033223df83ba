"""The teacher's forms."""
