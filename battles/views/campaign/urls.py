from django.urls import path

from battles.views.campaign import (
    access,
    codes,
    dispatches,
    faction,
    finale,
    generals,
    public_screen,
    reference,
    underlay,
)

urlpatterns = [
    path("join/", codes.join_by_code, name="join_by_code"),
    path("join/<str:secret>/", access.join, name="join"),
    path("play/<slug:key>/", faction.play, name="play"),
    path("play/<slug:key>/events/", faction.events, name="play_events"),
    path("play/<slug:key>/poll/", faction.poll, name="play_poll"),
    path("play/<slug:key>/reports.csv", faction.reports_sheet, name="play_reports"),
    path("play/<slug:key>/reports.xlsx", faction.reports_sheet, name="play_reports_xlsx"),
    path("play/<slug:key>/dispatch.html", dispatches.download, name="play_dispatch"),
    path("play/<slug:key>/generals/", generals.manage, name="play_generals"),
    path("play/<slug:key>/war/", finale.day_for_a_phone, name="play_war"),
    path("screen/<slug:secret>/", public_screen.page, name="public_screen"),
    path("screen/<slug:secret>/events/", public_screen.events),
    path("screen/<slug:secret>/poll/", public_screen.poll),
    path("screen/<slug:secret>/war/", public_screen.day_of_the_war),
    path("underlay/<slug:key>.webp", underlay.underlay, name="underlay"),
    path("clash/", reference.clash_page, name="clash"),
    path("rules/", reference.rules_page, name="rules"),
]
