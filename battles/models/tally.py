from django.db import models


class Tally(models.Model):
    """Unused: rate limits are counted in the cache. It stays because programs may import it."""

    limit = models.CharField(max_length=20)
    address = models.CharField(max_length=45)
    minute = models.PositiveIntegerField(help_text="since 1970")
    count = models.PositiveIntegerField(default=0)

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["minute", "limit", "address"], name="one_tally")
        ]

    def __str__(self) -> str:
        return f"{self.limit} from {self.address}: {self.count}"
