"""The desk’s pages for running a campaign, and looking back on it."""

from django.urls import path

from battles.admin.running import (
    affairs,
    clock,
    corrections,
    day,
    files,
    history,
    journal,
    rulings,
    steps,
)

urlpatterns = [
    path("import/", files.upload, name="desk_import"),
    path("<int:pk>/day/", day.today, name="desk_day"),
    path("<int:pk>/day/pulse/", day.pulse, name="desk_pulse"),
    path("<int:pk>/day/weather/", rulings.weather, name="desk_weather"),
    path("<int:pk>/day/penalty/", rulings.penalty, name="desk_penalty"),
    path("<int:pk>/day/request/<int:faction>/<int:number>/", rulings.decide, name="desk_decide"),
    path("<int:pk>/day/resolve/", rulings.resolve, name="desk_resolve"),
    path("<int:pk>/day/cell/", corrections.cell, name="desk_edit_cell"),
    path("<int:pk>/day/unit/", corrections.add_unit, name="desk_reinforce"),
    path("<int:pk>/day/unit/<int:unit>/", corrections.change_unit, name="desk_correct_unit"),
    path("<int:pk>/affairs/<int:faction>/", affairs.affairs, name="desk_affairs"),
    path("<int:pk>/as/<int:faction>/", affairs.stand_in, name="desk_stand_in"),
    path("<int:pk>/as/<int:faction>/poll/", affairs.poll, name="desk_stand_in_poll"),
    path("<int:pk>/notes/", affairs.notes, name="desk_notes"),
    path("<int:pk>/clock/", clock.settings, name="desk_clock"),
    path("<int:pk>/clock/extend/", clock.extend, name="desk_extend"),
    path("<int:pk>/clock/pause/", clock.pause, name="desk_pause"),
    path("<int:pk>/clock/resume/", clock.resume, name="desk_resume"),
    path("<int:pk>/days/", history.overview, name="desk_history"),
    path("<int:pk>/days/<int:number>/", history.past_day, name="desk_past_day"),
    path("<int:pk>/journal/", journal.journal, name="desk_journal"),
    path("<int:pk>/reports.csv", files.reports, name="desk_reports_csv"),
    path("<int:pk>/standings.csv", files.standings, name="desk_standings_csv"),
    path("<int:pk>/export.json", files.export, name="desk_export"),
    path("<int:pk>/more/", steps.more, name="desk_more"),
    path("<int:pk>/roll-back/", steps.ROLL_BACK.page, name="desk_roll_back"),
    path("<int:pk>/back-to-setup/", steps.BACK_TO_SETUP.page, name="desk_back_to_setup"),
    path("<int:pk>/end/", steps.END.page, name="desk_end"),
    path("<int:pk>/reveal/", steps.REVEAL.page, name="desk_reveal"),
    path("<int:pk>/reopen/", steps.REOPEN.page, name="desk_reopen"),
    path("<int:pk>/delete-for-good/", steps.delete, name="desk_delete"),
]
