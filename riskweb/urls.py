from django.contrib import admin
from django.shortcuts import redirect
from django.templatetags.static import static
from django.urls import include, path
from django.views.i18n import set_language

from riskweb import trouble
from riskweb.sign_in import sign_in

urlpatterns = [
    path("", include("battles.urls.table")),
    path("", include("battles.urls.play")),
    path("", include("battles.urls.odds")),
    path("", include("battles.urls.reference")),
    path("language/", set_language, name="set_language"),
    path("favicon.ico", lambda request: redirect(static("icon.svg"))),
    path("admin/login/", sign_in),
    path("admin/", include("battles.admin.site")),
    path("admin/", admin.site.urls),
]

handler400 = trouble.bad_request
handler403 = trouble.forbidden
handler404 = trouble.not_found
handler500 = trouble.server_error
