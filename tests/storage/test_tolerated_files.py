import json
import textwrap

import pytest

from manogame import Game, Rules
from manogame.storage.players import Player
from manogame.storage.record import decode, encode
from manogame.storage.saves import open_game
from tests.pictures import after
from tests.storage.files import FIXTURES, GOOD, as_text, good_but, written

TEXT = as_text(GOOD, indent=1)
PASSED_ON = {
    "as it is": TEXT,
    "a BOM": TEXT.encode("utf-8-sig"),
    "UTF-16": TEXT.encode("utf-16"),
    "UTF-16, big end first": ("\N{BOM}" + TEXT).encode("utf-16-be"),
    "UTF-16 with no BOM": TEXT.encode("utf-16-le"),
    "CRLF": TEXT.replace("\n", "\r\n"),
    "CR": TEXT.replace("\n", "\r"),
    "tabs": as_text(GOOD, indent="\t"),
    "no spaces": as_text(GOOD, separators=(",", ":")),
    "escapes": json.dumps(GOOD),
    "sorted keys": as_text(GOOD, sort_keys=True),
    "blank lines": f"\n\n{TEXT}\n \r\n\n",
    "respelled moves": good_but(moves=["EITHER:br  A1", " Side : yr d1\t"]),
    "respelled seed": good_but(seed=" ACORN "),
    "unknown keys": good_but(date="today", notes={"by": [1, None]}),
    "no rules": good_but(rules=...),
    "empty rules and deal": good_but(rules={}, deal={}),
    "the seed's own colors": good_but(deal={"colors": ["b", "r"]}),
    "a senseless score": good_but(score=[-1, "x"]),
    "more about a player": TEXT.replace('"Zsófi"', '"Zsófi", "age": 5, "bot": null'),
    "decomposed accents": TEXT.replace("ó", "o\N{COMBINING ACUTE ACCENT}"),
    "a million bytes": TEXT.encode().ljust(10**6),
}


@pytest.mark.parametrize("change", PASSED_ON)
def test_a_record_that_was_passed_on_is_the_same_game(tmp_path, change):
    saved = open_game(written(tmp_path / "Zsófi új játéka (1).txt", PASSED_ON[change]))
    assert saved.game == after(Game.new(2, "acorn"), *GOOD["moves"])
    assert saved.record.players == (Player("Zsófi"), Player("小明 𝄞 {0}", "hard"))
    assert saved.record.score == ()


def test_a_saved_game_survives_a_mail_program_that_wraps_long_lines():
    record = open_game(FIXTURES / "records-v1" / "prepared-deal.json").record
    lines = encode(record).decode().splitlines()
    assert decode("\r\n".join(textwrap.fill(line, 72) for line in lines).encode()) == record


def test_a_number_for_the_seed_is_its_text(tmp_path):
    path = written(tmp_path / "game.json", good_but(seed=42, moves=[], rules={"size": 7}))
    assert open_game(path).game == Game.new(2, "42", Rules(size=7))


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("records-v1/*.json")), ids=lambda p: p.stem)
def test_a_version_1_record_opens_where_it_was_left(path):
    expected = json.loads(path.with_suffix(".expected").read_bytes())["last"]
    saved = open_game(path)
    assert expected.items() <= saved.game.snapshot().items()
    assert saved.is_finished == (expected["winner"] is not None)


def test_whole_numbers_may_be_written_with_a_point():
    numbers = {"version": 1.0, "seed": 42.0, "rules": {"size": 7.0}, "score": [2.0, 1.0]}
    record = decode(good_but(**numbers).encode())
    assert (record.seed, record.rules.size, record.score) == ("42", 7, (2, 1))
