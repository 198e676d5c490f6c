"""Ellipsis and anaphora plug-ins, their training and their models."""
