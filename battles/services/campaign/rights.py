"""What a link may do in its faction (§12), as plain data that a template may hold."""

from dataclasses import dataclass

from battles.models import General


@dataclass(frozen=True)
class Rights:
    """The default is the faction's own link, or a GM who stands in for it."""

    number: int | None = None  # of a general or an observer
    name: str = ""
    observer: bool = False

    @classmethod
    def of(cls, general: General | None) -> "Rights":
        return cls(general.number, general.name, general.observer) if general else cls()

    @property
    def leads(self) -> bool:
        """It may do all that the faction can."""
        return self.number is None

    def commands(self, general: int | None) -> bool:
        """Whether it may give orders to a unit that has this general."""
        return self.leads or (not self.observer and general == self.number)
