from django.contrib import admin
from django.shortcuts import redirect
from django.templatetags.static import static
from django.urls import include, path
from django.views.i18n import set_language

from riskweb import error_pages
from riskweb.sign_in import accept_invitation, sign_in, sign_in_by_link

urlpatterns = [
    path("", include("battles.views.dice.urls")),
    path("", include("battles.views.campaign.urls")),
    path("language/", set_language, name="set_language"),
    path("favicon.ico", lambda request: redirect(static("icon.svg"))),
    path("admin/login/", sign_in),
    path("admin/welcome/<str:token>/", sign_in_by_link, name="welcome"),
    path("admin/invitation/<int:pk>/<str:token>/", accept_invitation, name="invitation"),
    path("admin/", include("battles.admin.site")),
    path("admin/", include("battles.admin.accounts")),
    path("admin/", admin.site.urls),
]

handler400 = error_pages.bad_request
handler403 = error_pages.forbidden
handler404 = error_pages.not_found
handler500 = error_pages.server_error
