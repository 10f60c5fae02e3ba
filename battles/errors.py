"""The errors that are meant for a person. Any other exception is a fault of ours."""


class Refusal(Exception):
    """Something cannot be done, and nothing was changed.

    The message names the cause, in the reader's language. `field` is the form field that it
    belongs beside, if any.
    """

    def __init__(self, message: str, *, field: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.field = field


class Stale(Refusal):
    """The write named a revision of the game that has since passed."""


class Unreadable(Refusal):
    """A file is not in the format that it should be in."""
