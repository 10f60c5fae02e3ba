import pytest

from tests.commands import refusal


@pytest.mark.sqlite
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["sreve"], "Did you mean “serve”?"),
        (["xyzzy"], "no command “xyzzy”"),
        (["help", "xyzzy"], "no command “xyzzy”"),
        (["serve", "--port", "eighty"], "'eighty'"),
        (["serve", "--port", "70000"], "from 1 to 65535"),
        (["--colour"], "unrecognized arguments: --colour"),
        (["restore"], "required: FILE"),
        (["restore", "no\nsuch"], "no file no such"),
        (["changepassword", "nobody"], "'nobody' does not exist"),
        (["reset-password", "nobody"], "no account “nobody”"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(transactional_db, arguments, cause):
    assert cause in refusal(*arguments)
