from django.urls import include, path, re_path

from battles.views.dice import chance, check, names, odds, records, setup, table

KEY = "(?P<key>[0-9a-f]{32})"

for_all = [
    path("events/", table.events),
    path("poll/", table.poll),
    path("log/", records.older),
    path("blitz/", records.blitz),
    path("luck/", records.luck),
    path("log.json", records.log_json),
    path("log.csv", records.log_csv),
    path("log.xlsx", records.log_xlsx),
    path("check/", check.check_table),
]

for_players = [
    path("", table.play, name="table"),
    *for_all,
    path("chance/", chance.chance),
    path("picker/", table.picker),
    path("die/", setup.one_die),
    path("share/", setup.share),
    path("names/", names.names),
    path("edition/", setup.edition),
]

urlpatterns = [
    path("", table.home, name="home"),
    re_path(f"^t/{KEY}/", include(for_players)),
    re_path(f"^watch/{KEY}/$", table.watch, name="watch"),
    re_path(f"^watch/{KEY}/", include(for_all), {"watching": True}),
    path("chance/", chance.chance),
    path("die/", setup.one_die),
    path("check/", check.check_file, name="check_log"),
    path("odds/", odds.odds_page, name="odds"),
]
