"""What the readers of all formats share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from battles.errors import Unreadable

MEGABYTE = 1024 * 1024


@contextmanager
def opened(path: Path) -> Iterator[IO[bytes]]:
    """A file that cannot be opened or read is refused by its name."""
    try:
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise Unreadable(f"{path}: {error.strerror}") from error
