from django.urls import path

from battles.views.reference import clash_page, rules_page

urlpatterns = [
    path("clash/", clash_page, name="clash"),
    path("rules/", rules_page, name="rules"),
]
