"""The desk’s pages for setting a campaign up."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
