"""The desk’s pages for running a campaign, and looking back on it."""

from django.urls import path

from battles.admin import live
from battles.admin.running import (
    corrections,
    day,
    exports,
    factions,
    history,
    journal,
    phases,
    rulings,
    schedule,
)

urlpatterns = [
    path("import/", exports.upload, name="desk_import"),
    path("<int:pk>/day/", day.today, name="desk_day"),
    path("<int:pk>/events/", live.events, name="desk_events"),
    path("<int:pk>/day/pulse/", day.pulse, name="desk_pulse"),
    path("<int:pk>/day/weather/", rulings.weather, name="desk_weather"),
    path("<int:pk>/day/penalty/", rulings.penalty, name="desk_penalty"),
    path("<int:pk>/day/request/<int:faction>/<int:number>/", rulings.decide, name="desk_decide"),
    path("<int:pk>/day/resolve/", rulings.resolve, name="desk_resolve"),
    path("<int:pk>/day/cell/", corrections.cell, name="desk_edit_cell"),
    path("<int:pk>/day/unit/", corrections.add_unit, name="desk_reinforce"),
    path("<int:pk>/day/unit/<int:unit>/", corrections.change_unit, name="desk_correct_unit"),
    path("<int:pk>/affairs/<int:faction>/", factions.affairs, name="desk_affairs"),
    path("<int:pk>/as/<int:faction>/", factions.stand_in, name="desk_stand_in"),
    path("<int:pk>/as/<int:faction>/poll/", factions.poll, name="desk_stand_in_poll"),
    path("<int:pk>/as/<int:faction>/events/", live.events, name="desk_stand_in_events"),
    path("<int:pk>/notes/", factions.notes, name="desk_notes"),
    path("<int:pk>/clock/", schedule.settings, name="desk_clock"),
    path("<int:pk>/clock/extend/", schedule.extend, name="desk_extend"),
    path("<int:pk>/clock/pause/", schedule.pause, name="desk_pause"),
    path("<int:pk>/clock/resume/", schedule.resume, name="desk_resume"),
    path("<int:pk>/days/", history.overview, name="desk_history"),
    path("<int:pk>/days/<int:number>/", history.past_day, name="desk_past_day"),
    path("<int:pk>/journal/", journal.journal, name="desk_journal"),
    path("<int:pk>/reports.csv", exports.reports, {"suffix": "csv"}, "desk_reports_csv"),
    path("<int:pk>/reports.xlsx", exports.reports, {"suffix": "xlsx"}, "desk_reports_xlsx"),
    path("<int:pk>/standings.csv", exports.standings, {"suffix": "csv"}, "desk_standings_csv"),
    path("<int:pk>/standings.xlsx", exports.standings, {"suffix": "xlsx"}, "desk_standings_xlsx"),
    path("<int:pk>/export.json", exports.export, name="desk_export"),
    path("<int:pk>/more/", phases.more, name="desk_more"),
    path("<int:pk>/roll-back/", phases.ROLL_BACK.page, name="desk_roll_back"),
    path("<int:pk>/back-to-setup/", phases.BACK_TO_SETUP.page, name="desk_back_to_setup"),
    path("<int:pk>/end/", phases.END.page, name="desk_end"),
    path("<int:pk>/reveal/", phases.REVEAL.page, name="desk_reveal"),
    path("<int:pk>/reopen/", phases.REOPEN.page, name="desk_reopen"),
    path("<int:pk>/delete-for-good/", phases.delete, name="desk_delete"),
]
