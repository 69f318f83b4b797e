"""The use cases. `spades.app.api` finds every `@operation` in every module here."""
