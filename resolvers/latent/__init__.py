"""Pronoun choice with latent anaphora resolution (Hardmeier, Tiedemann & Nivre 2014).

`examples`, `batches`, `network`, `training`, `model` and `scoring` know no language and need only NumPy.
The other modules make examples from parallel documents, with the knowledge in `languages/`.
`japanese` and `linking` train the resolver for Japanese to German, and `plugin` runs it.
"""
