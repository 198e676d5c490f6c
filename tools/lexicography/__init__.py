"""The steps that compile the dictionary. `tools/build_lexicon.py` runs them."""
