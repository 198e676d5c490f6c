"""Transfer knowledge in YAML: grammar, phrases, curated words and language tables."""
