from django import template

from battles.narration.campaign.boons import boon_line

register = template.Library()
register.filter(boon_line)
