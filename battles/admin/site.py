"""The admin site's own name and front page."""

from django.contrib import admin
from django.utils.translation import gettext_lazy as _

admin.site.site_header = admin.site.site_title = _("The game master’s desk")
admin.site.enable_nav_sidebar = False
