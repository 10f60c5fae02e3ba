"""The desk’s pages for setting a campaign up."""

from django.urls import path, re_path

from battles.admin.setup import (
    cards,
    check,
    details,
    factions,
    imports,
    maps,
    new,
    places,
    rules,
    underlay,
    undo,
    units,
)

urlpatterns = [
    path("new/", new.begin, name="desk_new"),
    path("new/demo/", new.demo, name="desk_demo"),
    path("<int:pk>/details/", details.details, name="desk_details"),
    path("<int:pk>/map/", maps.paint, name="desk_map"),
    path("<int:pk>/map/random/", maps.generate, name="desk_generate"),
    path("<int:pk>/map/import/", imports.import_map, name="desk_import_map"),
    path("<int:pk>/map/import/again/", imports.correct_map, name="desk_correct_map"),
    path("<int:pk>/map/undo/", undo.undo, name="desk_undo_map"),
    path("<int:pk>/map/picture/", underlay.upload, name="desk_underlay"),
    path("<int:pk>/map/picture/remove/", underlay.remove, name="desk_remove_underlay"),
    path("<int:pk>/places/", places.overview, name="desk_places"),
    path("<int:pk>/places/<int:column>/<int:row>/", places.change, name="desk_place"),
    path("<int:pk>/factions/", factions.overview, name="desk_factions"),
    path("<int:pk>/units/", units.overview, name="desk_units"),
    path("<int:pk>/units/place/", units.place_the_rest, name="desk_place_the_rest"),
    path("<int:pk>/units/import/", imports.import_roster, name="desk_import_roster"),
    path("<int:pk>/units/import/again/", imports.correct_roster, name="desk_correct_roster"),
    path("<int:pk>/unit/<path:key>/", units.change, name="desk_unit"),
    path("<int:pk>/rules/", rules.house, name="desk_rules"),
    path("<int:pk>/setup/", check.check, name="desk_setup"),
    path("<int:pk>/cards/", cards.cards, name="desk_cards"),
    path("<int:pk>/cards/printed/", cards.printed, name="desk_cards_printed"),
    path("<int:pk>/cards/blank/", cards.blanks, name="desk_blank_cards"),
    re_path(
        r"^(?P<pk>\d+)/templates/(?P<sheet>map|roster)\.(?P<suffix>csv|xlsx)$",
        imports.template,
        name="desk_template",
    ),
]
