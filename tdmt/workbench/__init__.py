"""What the commands do: translating files, and the tools of a pattern author."""
