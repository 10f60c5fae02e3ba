"""`{% receipt %}` goes in every form that writes, beside `{% csrf_token %}`."""

import secrets

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag(takes_context=True)
def receipt(context: template.RequestContext) -> SafeString:
    """One id serves all of a page's forms, as a receipt also depends on what was sent."""
    random_id = vars(context.request).setdefault("receipt_id", secrets.token_hex(32))
    return format_html('<input type="hidden" name="receipt" value="{}">', random_id)
