"""Mining transfer knowledge from parallel text, and scoring translations against it."""
