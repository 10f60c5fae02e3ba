from django.urls import path

from battles.views.odds import odds_page

urlpatterns = [path("odds/", odds_page, name="odds")]
