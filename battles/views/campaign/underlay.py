"""The GM's picture of the world. Whoever has seen a map knows its address, and nobody else."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from battles.formats.underlay import MEDIA_TYPE
from battles.models import Underlay

YEAR = 365 * 24 * 60 * 60


@require_safe
@cache_control(private=True, max_age=YEAR, immutable=True)
def underlay(request: HttpRequest, key: str) -> HttpResponse:
    row = get_object_or_404(Underlay, campaign__underlay_key=key)
    return HttpResponse(row.webp, content_type=MEDIA_TYPE)
