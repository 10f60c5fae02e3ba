"""The odds page. Its address holds the whole question, so it can be shared."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from battles.drawing.dice.endings import chart
from battles.forms.dice.odds import OddsForm
from battles.narration.dice.editions import editions_as_options
from battles.views import throttle

EXAMPLE = {"attackers": "10", "defenders": "10"}


@require_safe
def odds_page(request: HttpRequest) -> HttpResponse:
    throttle.ODDS.spend(request)
    form = OddsForm(EXAMPLE | request.GET.dict())
    question = {"form": form, "editions": editions_as_options()}
    if not form.is_valid():
        return render(request, "dice/odds/page.html", question, status=422)
    odds = form.odds()
    answer = {
        "odds": odds,
        "chart": None if odds.certain else chart(odds),
        "needed": form.armies_needed(),
        "chain": form.chain(),
    }
    return render(request, "dice/odds/page.html", question | answer)
