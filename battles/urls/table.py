from django.urls import include, path, re_path

from battles.views.table import chance, check, play, records, setup

KEY = "(?P<key>[0-9a-f]{32})"

for_all = [
    path("poll/", play.poll),
    path("log/", records.older),
    path("blitz/", records.blitz),
    path("luck/", records.luck),
    path("log.json", records.log_json),
    path("log.csv", records.log_csv),
    path("check/", check.check_table),
]

for_players = [
    path("", play.play, name="table"),
    *for_all,
    path("chance/", chance.chance),
    path("share/", setup.share),
    path("names/", setup.names),
    path("edition/", setup.edition),
]

urlpatterns = [
    path("", play.home, name="home"),
    re_path(f"^t/{KEY}/", include(for_players)),
    re_path(f"^watch/{KEY}/$", play.watch, name="watch"),
    re_path(f"^watch/{KEY}/", include(for_all), {"watching": True}),
    path("chance/", chance.chance),
    path("check/", check.check_file, name="check_log"),
]
