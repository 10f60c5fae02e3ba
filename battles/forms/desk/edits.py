"""Forms that change only what was edited, so that two GMs do not undo each other."""

from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.html import format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _


class EditForm(forms.Form):
    """Give it `now`, the stored value of each field that it edits, and draw `{{ form.shown }}`.

    That sends back what the page showed. A field that was left alone then takes the value stored
    now, and one that somebody else has also changed gets an error. So `cleaned_data` can be saved
    whole, if the campaign stays locked from reading `now` on: `desk_page` sees to that.
    """

    together: Sequence[Sequence[str]] = ()  # fields that have a meaning only as a group
    optional: Sequence[str] = ()  # fields that keep their value if a script does not send them

    def __init__(
        self, data: QueryDict | None = None, *, now: Mapping[str, Any] | None = None, **kwargs: Any
    ) -> None:
        self.now = {
            name: "" if value is None else str(value) for name, value in (now or {}).items()
        }
        self.conflicts: list[Sequence[str]] = []
        super().__init__(data, initial={**(now or {}), **kwargs.pop("initial", {})}, **kwargs)

    def shown(self) -> SafeString:
        pairs = ((self.add_initial_prefix(name), value) for name, value in self.now.items())
        return format_html_join("", '<input type="hidden" name="{}" value="{}">', pairs)

    def full_clean(self) -> None:
        if self.is_bound:
            self._merge()
        self.clean_merged()
        for group in self.conflicts:
            message = _(
                "Somebody has changed this to “%(value)s” meanwhile, so nothing was saved. "
                "Save again to put yours in its place."
            )
            first, *others = map(self._in_words, group)
            value = first + "".join(f" ({each})" for each in others)
            self.add_error(group[0], message % {"value": value})

    def clean_merged(self) -> None:
        """Django's own validation, of the edits laid over the stored values."""
        super().full_clean()

    def _merge(self) -> None:
        merged = QueryDict(mutable=True)
        merged.update(self.data)
        for name in self.optional:
            if name not in merged and self.add_initial_prefix(name) not in merged:
                merged[name] = self.now[name]
        alone = [[name] for name in self.now if not any(name in each for each in self.together)]
        for group in *self.together, *alone:
            now = [self._read(name, self.now[name]) for name in group]
            typed = [self._read(name, merged.get(name)) for name in group]
            # A script sends no record of what was shown, and simply sets each field.
            shown = [
                self._read(name, merged.get(self.add_initial_prefix(name), self.now[name]))
                for name in group
            ]
            if typed == shown:
                for name in group:
                    merged[name] = self.now[name]
            elif now not in (shown, typed):
                self.conflicts.append(group)
        self.data = merged

    def _read(self, name: str, text: object) -> object:
        """So that two spellings of one value compare as equal."""
        try:
            return self.fields[name].clean(text)
        except forms.ValidationError:
            return text

    def _in_words(self, name: str) -> str:
        choices = {str(value): word for value, word in getattr(self.fields[name], "choices", [])}
        return str(choices.get(self.now[name], self.now[name] or "—"))
