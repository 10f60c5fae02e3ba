from django.db import models
from django.utils import timezone


class Receipt(models.Model):
    """Proof that a form was acted on, so that sending it again does nothing more."""

    key = models.CharField(max_length=64, primary_key=True)  # a hash of all that was sent
    at = models.DateTimeField(default=timezone.now, db_index=True)
    outcome = models.JSONField(null=True)  # what the reply needs; never a secret

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.key[:12]
