"""The desk’s pages for running a campaign, and looking back on it."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
