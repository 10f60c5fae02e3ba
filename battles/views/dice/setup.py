"""The pages beside a table: sharing it, its edition, and a die by itself."""

import secrets

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from battles.drawing.qr import qr_code
from battles.errors import Refusal
from battles.forms.dice.edition import EditionForm
from battles.forms.fields import add_refusal
from battles.narration.dice import editions
from battles.rules.dice.editions import Edition
from battles.rules.dice.roll import FACES
from battles.services.dice import territories
from battles.services.dice.tables import Seen
from battles.views import receipts
from battles.views.address import site_for_phones
from battles.views.dice.access import pages_and_forms, table_or_404


@require_safe
def share(request: HttpRequest, key: str) -> HttpResponse:
    table, site = table_or_404(key), site_for_phones(request)
    play = site.root + table.get_absolute_url()
    watch = site.root + reverse("watch", args=[table.watch_key])
    context = {
        "only_here": not site.reachable,
        "play": play,
        "play_code": qr_code(play, title=_("QR code of the link to play")),
        "watch": watch,
        "watch_code": qr_code(watch, title=_("QR code of the link to watch")),
    }
    return render(request, "dice/share.html", context)


@pages_and_forms
def edition(request: HttpRequest, key: str) -> HttpResponse:
    table = table_or_404(key)
    form = EditionForm(initial=EditionForm.initial_for(table))

    def write() -> dict[str, object]:
        territories.set_edition(seen=Seen(key, None), **form.chosen())
        return {}

    if request.method == "POST" and (form := EditionForm(request.POST)).is_valid():
        try:
            receipts.once(request, key, write)
            return redirect(table)
        except Refusal as refusal:
            add_refusal(form, refusal)
    choices = [(each, editions.EDITION_NAMES[each], editions.describe(each)) for each in Edition]
    context = {"edition": form, "choices": choices}
    return render(request, "dice/edition.html", context, status=422 if form.errors else 200)


@require_safe
def one_die(request: HttpRequest, key: str = "") -> HttpResponse:
    """To see who starts. It is not sealed, and not logged."""
    return render(request, "dice/die.html", {"face": secrets.choice(FACES)})
