"""Static files, served from where they lie with no build step.

An address carries a digest of its file, so a phone may keep the file for good.
"""

import hashlib
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import HttpRequest, HttpResponseNotModified
from whitenoise.middleware import WhiteNoiseMiddleware


class Storage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        return super().url(name) if settings.DEBUG or not name else _versioned_url(name)


@cache
def _versioned_url(name: str) -> str:
    url = StaticFilesStorage().url(name)
    found = finders.find(name)
    if not found or not Path(found).is_file():
        return url
    return f"{url}?v={hashlib.sha256(Path(found).read_bytes()).hexdigest()[:8]}"


class Middleware(WhiteNoiseMiddleware):  # type: ignore[misc]
    def serve(self, static_file: Any, request: HttpRequest) -> Any:
        # The reply is compressed further out, which spoils a range and marks the ETag as weak.
        request.META.pop("HTTP_RANGE", None)
        if etag := request.META.get("HTTP_IF_NONE_MATCH"):
            request.META["HTTP_IF_NONE_MATCH"] = etag.removeprefix("W/")
        response = super().serve(static_file, request)
        if request.get_full_path() == _versioned_url(request.path.removeprefix(self.static_prefix)):
            response.headers["Cache-Control"] = f"max-age={self.FOREVER}, public, immutable"
        if response.status_code == HttpResponseNotModified.status_code:
            # WhiteNoise streams it, and compressing an empty stream would give it a body.
            return HttpResponseNotModified(headers=response.headers)
        return response

    def immutable_file_test(self, path: str, url: str) -> bool:
        """No file has a digest in its name, and the inherited test would read them all at start."""
        return False
