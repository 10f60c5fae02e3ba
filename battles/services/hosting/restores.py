"""Going back to a backup, without letting anything that happened since be played again."""

from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from battles.errors import Refusal, Unreadable
from battles.models import Campaign, Faction, General, PublicScreen
from battles.models.faction import new_secret
from battles.services.dice.seals import reseal_all
from battles.services.hosting import backups, database
from battles.services.revisions import past_any

RESTORED = "restored"  # marks the session of each GM who was signed in, for `admin.restores`


class Restored(NamedTuple):
    replaced: Path | None  # where the data that was replaced is kept, if there was any
    old_links: list[Faction]  # whose links may have been replaced since the backup


def restore(*, backup: Path) -> Restored:
    """The backup is made ready in a copy, so a running server never sees its old dice or forms."""
    live = backups.database_file()
    _check(backup, live)
    with database.file_lock(), TemporaryDirectory(prefix="restoring-", dir=live.parent) as folder:
        copy = Path(folder) / "copy.sqlite3"
        backups.copy_into(copy, source=backup)
        with _connected_to(copy):
            call_command("migrate", verbosity=0, interactive=False)
            renew_games()
        replaced = backups.set_aside()
        with _connected_to(copy):
            old_links = _keep_links(backups.link_secrets_in(live) if live.exists() else {})
        backups.copy_into(live, source=copy)
    return Restored(replaced, old_links)


def renew_games() -> None:
    """Give every table new dice, and make every page and form that is open stale for good."""
    with transaction.atomic():
        reseal_all()
        for campaign in Campaign.objects.select_for_update():
            campaign.revision = past_any(campaign.revision)
            campaign.changes = past_any(campaign.changes)
            campaign.changed = timezone.now()
            campaign.save(update_fields=["revision", "changes", "changed"])
            factions = list(campaign.factions.all())
            for faction in factions:
                faction.revision = past_any(faction.revision)
            Faction.objects.bulk_update(factions, ["revision"])
        Campaign.with_unfinished_imports.filter(importing=True).delete()
        for row in Session.objects.filter(expire_date__gt=timezone.now()):
            marked = SessionStore().encode({**row.get_decoded(), RESTORED: True})
            Session.objects.filter(pk=row.pk).update(session_data=marked)


def all_factions() -> list[Faction]:
    return list(Faction.objects.select_related("campaign").order_by("campaign", "pk"))


def _keep_links(secrets: Mapping[str, str]) -> list[Faction]:
    """Give links these secrets, by their keys. Returns the factions that are not among them.

    A general who has been removed since comes back with a new link, so the old one stays dead.
    """
    factions = all_factions()
    for faction in factions:
        faction.secret = secrets.get(faction.key, faction.secret)
    Faction.objects.bulk_update(factions, ["secret"])
    generals = list(General.objects.filter(faction__key__in=secrets))
    for general in generals:
        general.secret = secrets.get(general.key) or new_secret()
    General.objects.bulk_update(generals, ["secret"])
    for campaign in Campaign.objects.filter(key__in=secrets):
        PublicScreen.objects.update_or_create(
            campaign=campaign, defaults={"secret": secrets[campaign.key]}
        )
    return [faction for faction in factions if faction.key not in secrets]


def _check(backup: Path, live: Path) -> None:
    if not backup.is_file():
        raise Refusal(_("There is no file %(file)s.") % {"file": backup})
    if live.exists() and backup.samefile(live):
        raise Refusal(_("%(file)s is the database in use, not a backup.") % {"file": backup})
    applied = backups.migrations_in(backup)
    if "battles" not in dict(applied):
        raise Unreadable(_("%(file)s is not a Riskweb backup.") % {"file": backup})
    if not backups.is_sound(backup):
        raise Unreadable(_("%(file)s is damaged. Try an earlier backup.") % {"file": backup})
    database.refuse_if_newer(applied)


@contextmanager
def _connected_to(file: Path) -> Iterator[None]:
    """In here, this thread's models use `file` in place of the installation's database."""
    usual = connections[DEFAULT_DB_ALIAS]
    with closing(usual.copy()) as other:
        other.settings_dict["NAME"] = file
        connections[DEFAULT_DB_ALIAS] = other
        try:
            yield
        finally:
            connections[DEFAULT_DB_ALIAS] = usual
