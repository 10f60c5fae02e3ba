from django.urls import path

from battles.views import play

urlpatterns = [
    path("join/<str:secret>/", play.join, name="join"),
    path("play/<slug:key>/", play.play, name="play"),
    path("play/<slug:key>/poll/", play.poll, name="play_poll"),
    path("play/<slug:key>/reports.csv", play.reports_csv, name="play_reports"),
]
