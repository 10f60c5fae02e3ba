"""The desk's pages about the installation itself, which belong to no campaign."""

from django.urls import path

from battles.admin.hosting import backups, masters, password, phones

urlpatterns = [
    path("phones/", phones.connect, name="desk_phones"),
    path("phones/poll/", phones.poll, name="desk_phones_poll"),
    path("backups/", backups.overview, name="desk_backups"),
    path("backups/<str:name>", backups.download, name="desk_backup"),
    path("masters/", masters.overview, name="desk_masters"),
    path("masters/<int:pk>/", masters.master, name="desk_master"),
    path("password/", password.choose, name="desk_choose_password"),
]
