from django.db import transaction
from django.db.models import F
from django.http import HttpResponse
from django.urls import include, path

from riskweb.urls import handler400, handler403, handler404, handler500  # noqa: F401
from tests.benchmarks.baseline import READ, WRITE
from tests.benchmarks.baseline.models import Counter


def read(request):
    return HttpResponse(str(Counter.objects.values_list("value", flat=True).get(pk=1)))


@transaction.atomic
def write(request):
    Counter.objects.filter(pk=1).update(value=F("value") + 1)
    return HttpResponse(str(Counter.objects.create().pk))


urlpatterns = [path(READ[1:], read), path(WRITE[1:], write), path("", include("riskweb.urls"))]
