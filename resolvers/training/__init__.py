"""Reading labelled dialogues, and training and scoring the resolvers. Translating imports none of this."""
