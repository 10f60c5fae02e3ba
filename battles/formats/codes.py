"""How a faction's short code is printed, and read as people type it."""

import unicodedata

# The letters are those that a Latin and a Russian keyboard both have, and that look like no digit.
SYMBOLS = "0123456789ACEHKMPTXY"
LENGTH = 12  # 20 ** 12 codes: 51.8 bits
GROUP = 4

CYRILLIC_TWINS = str.maketrans("АСЕНКМРТХУ", "ACEHKMPTXY")
LOOK_ALIKES = {"0": "OQDО", "1": "IL", "2": "Z", "3": "З", "4": "Ч", "5": "S", "6": "GБ", "8": "BВ"}
AS_DIGITS = {ord(letter): digit for digit, letters in LOOK_ALIKES.items() for letter in letters}


def write_code(number: int) -> str:
    """The last twelve digits of `number` in base 20, such as 4KXM-72HP-0ACE."""
    base = len(SYMBOLS)
    return _grouped("".join(SYMBOLS[number // base**place % base] for place in range(LENGTH)))


def read_code(typed: str) -> str | None:
    """As `write_code` has it, whatever the case, spacing and look-alikes. None if it is no code."""
    text = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed).upper()))
    symbols = text.translate(CYRILLIC_TWINS).translate(AS_DIGITS)
    return _grouped(symbols) if len(symbols) == LENGTH and set(symbols) <= set(SYMBOLS) else None


def _grouped(symbols: str) -> str:
    return "-".join(symbols[start : start + GROUP] for start in range(0, LENGTH, GROUP))
