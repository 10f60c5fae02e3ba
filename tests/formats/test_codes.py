import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from battles.formats.codes import LENGTH, SYMBOLS, read_code, write_code

CODES = len(set(SYMBOLS)) ** LENGTH
numbers = st.integers(0, CODES - 1)


def test_a_code_holds_at_least_50_bits():
    assert math.log2(CODES) >= 50


@given(numbers, numbers)
def test_each_number_has_a_code_of_its_own_that_reads_back(one, other):
    assert read_code(write_code(one)) == write_code(one)
    assert (write_code(one) == write_code(other)) == (one == other)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("acehkmptxy79", "ACEH-KMPT-XY79"),
        (" Aceh kmpt\u00a0— x y.79\u200b\n", "ACEH-KMPT-XY79"),
        ("асен-кмрт-ху79", "ACEH-KMPT-XY79"),
        ("ＡＣＥＨ－ＫＭＰＴ－ＸＹ７９", "ACEH-KMPT-XY79"),
        ("oOQD iIlL ZSGB", "0000-1111-2568"),
        ("оОзЗ чЧбБ вВ79", "0033-4466-8879"),
    ],
)
def test_it_is_read_as_people_type_it(typed, meant):
    assert read_code(typed) == meant


@pytest.mark.parametrize("typed", ["", "ACEH-KMPT-XY7", "ACEH-KMPT-XY799", "ACEH-KMPT-XYЖ9"])
def test_what_cannot_be_a_code_is_not_guessed_at(typed):
    assert read_code(typed) is None
