"""The errors that bad input raises. Each message is written to be shown to a player."""


class SpadesError(ValueError):
    """Input that Spades refuses."""

    @property
    def text(self) -> str:
        """The message, with its terms."""
        return self.args[0] if self.args else ""


class NotationError(SpadesError):
    """Text that cannot be read as a card, bid, seat or action."""


class IllegalActionError(SpadesError):
    """A readable action that breaks a rule."""


class RulesError(SpadesError):
    """An unknown option, a value out of range, or options that cannot be played together."""


class RecordError(SpadesError):
    """A faulty game record."""
