"""Middleware that lets one server be used by one test after another."""

import threading

from django.contrib.contenttypes.models import ContentType
from django.core.cache import caches
from django.http import HttpResponse

PATH = "/reset-between-tests/"


class Reset:
    """A request for `PATH` waits until all other requests have ended, then empties the caches.

    A request can outlive its browser, and must not write into the next test's database.
    """

    def __init__(self, get_response):
        self.get_response = get_response
        self.running = 0
        self.changed = threading.Condition()

    def __call__(self, request):
        if request.path == PATH:
            return self.reset()
        self.count(+1)
        try:
            return self.get_response(request)
        finally:
            self.count(-1)

    def count(self, step):
        with self.changed:
            self.running += step
            self.changed.notify_all()

    def reset(self):
        with self.changed:
            self.changed.wait_for(lambda: not self.running)
        for cache in caches.all():
            cache.clear()
        ContentType.objects.clear_cache()  # emptying the database gives them new ids
        return HttpResponse()
