import sys

import pytest

from battles.services.hosting.desktop import SIGNS_OF_NO_DESKTOP, has_desktop


@pytest.mark.parametrize(
    ("platform", "variables", "expected"),
    [
        ("win32", [], True),
        ("darwin", [], True),
        ("linux", [], False),
        ("linux", ["DISPLAY"], True),
        ("linux", ["WAYLAND_DISPLAY"], True),
        ("linux", ["DISPLAY", "SSH_CONNECTION"], False),
        ("darwin", ["SSH_TTY"], False),
        ("win32", ["CI"], False),
    ],
)
def test_a_desktop_is_told_from_the_environment(monkeypatch, platform, variables, expected):
    with monkeypatch.context() as patch:
        for name in [*SIGNS_OF_NO_DESKTOP, "DISPLAY", "WAYLAND_DISPLAY"]:
            patch.setenv(name, "1" if name in variables else "")
        patch.setattr(sys, "platform", platform)
        found = has_desktop()
    assert found == expected
