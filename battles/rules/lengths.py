"""How many characters a text may have, whether it is typed, read from a file or stored."""

MAX_NAME_LENGTH = 40
MAX_KEY_LENGTH = 64  # a unit's id
MAX_TEXT_LENGTH = 500  # a note, a deed or a reason
