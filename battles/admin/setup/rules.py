from dataclasses import replace

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from battles.admin.access import desk_page
from battles.admin.replies import gm_name, posted, showing_refusals
from battles.admin.setup.guide import page
from battles.forms.desk.setup.rules import RulesForm
from battles.models import Campaign, Phase
from battles.narration.campaign.terms import STATS
from battles.rules.campaign.house import LIVELY, STANDARD, HouseRules
from battles.services.campaign.rulings import set_house_rules
from battles.services.campaign.storage.state import house_rules


@desk_page
def house(request: HttpRequest, campaign: Campaign) -> HttpResponse:
    """`?standard` and `?lively` fill in those numbers, to be saved or not."""
    rules = house_rules(campaign)
    standard, lively = _with_numbers_of(STANDARD, rules), _with_numbers_of(LIVELY, rules)
    shown = standard if "standard" in request.GET else lively if "lively" in request.GET else rules
    form = RulesForm(posted(request), rules=rules, offered=shown)
    if form.is_valid():
        with showing_refusals(request, form):
            set_house_rules(campaign=campaign, rules=form.rules(), by=gm_name(request))
            messages.success(request, _("The house rules are saved."))
            onward = "admin:desk_setup" if campaign.phase == Phase.SETUP else "admin:desk_rules"
            return redirect(onward, campaign.pk)
    context = {
        "stats": STATS.values(),
        "unsaved": shown != rules,
        "standard": shown == standard,
        "lively": shown == lively,
    }
    return page(request, "rules.html", campaign, "desk_rules", form=form, **context)


def _with_numbers_of(preset: HouseRules, rules: HouseRules) -> HouseRules:
    """The last day, and what factions may do with each other, stay as the GM has chosen."""
    return replace(preset, **{rule: getattr(rules, rule) for rule in RulesForm.optional})
