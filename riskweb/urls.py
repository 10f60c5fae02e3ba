from django.contrib import admin
from django.urls import include, path
from django.views.i18n import set_language

urlpatterns = [
    path("", include("battles.urls.table")),
    path("", include("battles.urls.play")),
    path("", include("battles.urls.odds")),
    path("", include("battles.urls.reference")),
    path("language/", set_language, name="set_language"),
    path("admin/", admin.site.urls),
]
