import pytest

from manogame.engine.problems import Problem
from manogame.net.links import Link, read_code
from manogame.net.wire import NetFault
from manogame.storage.hosted import random_text

LINK = "http://10.0.0.5:6266/abc01"


def test_a_code_has_fifty_random_bits():
    codes = [random_text() for _ in range(200)]
    assert {len(code) for code in codes} == {10}
    assert len(set("".join(codes))) == 32


@pytest.mark.parametrize(
    "typed",
    [
        LINK,
        " HTTP://10.0.0.5:6266/ABCOL/\n",
        '"10.0.0.5:6266/abcoi".',
        f"{LINK}?fbclid=abc",
        f"({LINK})",
        f"Join us: {LINK}",
        f"{LINK}#watch",
        f"[our table]({LINK})",
        f"_{LINK}_",
        f"Gyere:{LINK}-re! 🙂",
        f"[26/12 10:42] Anna: play and/or watch at {LINK}, see you",
        f"Rules at http://example.com/rules, game at {LINK}",
        "１０．０．０．５：６２６６／ａｂｃ０１",
        "Come to 10.0.0.5:6266/abc01 now",
        "\u200ehttp://10.0.0.5:6266/ab\u200bc01",
    ],
)
def test_a_link_is_read_as_people_type_and_paste_it(typed):
    assert str(Link.read(typed)) == LINK


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "abc01",
        "10.0.0.5:6266",
        "ftp://x/abc",
        "x:99999/abc",
        "me@x:1/abc",
        "x/\x1b",
        "you and/or me",
        "https://example.com/a/b",
    ],
)
def test_anything_else_is_not_a_link(typed):
    with pytest.raises(Problem) as raised:
        Link.read(typed)
    assert raised.value.why is NetFault.NOT_A_LINK


@pytest.mark.parametrize("link", ["http://[fd00::5]:6266/abc01", "http://laptop.local:80/abc01"])
def test_a_link_may_have_a_name_or_an_ipv6_address(link):
    assert str(Link.read(f"({link}).")) == link


@pytest.mark.parametrize(
    "segment", ["abc01", "ABCOL", "abc01.", "abc01),", "abc01 see you", "abc01”"]
)
def test_a_browsers_path_is_forgiven_what_is_not_part_of_the_code(segment):
    assert read_code(segment) == "abc01"


def test_a_path_with_no_code_has_the_empty_one():
    assert read_code("…)") == ""
