"""Mined transfer examples and sample dialogues."""
