import errno
import json
import os
from pathlib import Path

import pytest

from manogame.storage.disk import FileProblem
from manogame.storage.record import decode
from manogame.storage.saves import open_game
from manogame.words.problems import explain
from tests.storage.files import FIXTURES, GOOD, as_text, failing, good_but, written
from tests.tools import posix_only

FINISHED = json.loads((FIXTURES / "records-v1" / "finished.json").read_bytes())
BEA = {"name": "Bea"}
REFUSED = [
    ("", "is empty"),
    ("\N{BOM} \r\n", "is empty"),
    ("Dear Anna,\nhere is our game.", "not valid JSON, from line 1"),
    ('{"format": "manogame",\n version: 1}', "not valid JSON, from line 2"),
    (good_but() * 2, "not valid JSON"),
    (b"\x89PNG\r\n\x1a\n", "not JSON text"),
    (as_text(GOOD).encode("cp1250", "replace"), "not JSON text in UTF-8"),
    *[(text, "not a manogame file") for text in ("[]", "null", "7", "{}", '{"name": "left-pad"}')],
    (good_but(format="chess"), "not a manogame file"),
    (good_but(version=2, players="in a new shape"), "version 2. Upgrade"),
    *[(good_but(**{key: ...}), f'"{key}" is missing') for key in ("version", "seed", "moves")],
    (good_but(players=...), '"players" is missing'),
    (good_but(players=[BEA, {}]), '"name" is missing'),
    *[(good_but(version=wrong), '"version" has the wrong') for wrong in ("1", True, 0, None)],
    *[(good_but(moves=wrong), '"moves" has the wrong') for wrong in ("swap", [3], [None], {})],
    *[(good_but(players=wrong), '"players" has the wrong') for wrong in (2, ["Anna", "Bea"])],
    (good_but(players=[BEA, {"name": 7}]), '"name" has the wrong'),
    (good_but(players=[BEA, {"name": "Pip", "bot": ["hard"]}]), '"bot" has the wrong'),
    (good_but(rules=[]), '"rules" has the wrong'),
    (good_but(deal="RB"), '"deal" has the wrong'),
    *[(good_but(seed=wrong), "words or a whole number") for wrong in (None, 4.5, ["acorn"])],
    (good_but(rules={"size": 6}), "5 or 7, not 6"),
    (good_but(rules={"face_up": "no"}), '"face_up" must be true or false'),
    (good_but(rules={"gravity": False}), '"rules.gravity" is unknown. Upgrade'),
    (good_but(deal={"dice": []}), '"deal.dice" is unknown. Upgrade'),
    (good_but(deal={"board": ["RYGB."]}), "5 rows of 5"),
    (good_but(deal={"board": ["GGGGG"] * 5}), "no ball on the board"),
    (good_but(deal={"colors": ["R", "R"]}), "same color"),
    (good_but(deal={"deck": ["joker"] * 34}), "34 cards"),
    (good_but(moves=["joker a1", "side:RY b1"]), 'Move 2, "side:RY b1", is illegal. b1 is empty.'),
    (good_but(moves=["\x1b[2J{0}"]), 'Move 1, "?[2J{0}", is illegal.'),
    (json.dumps(FINISHED | {"moves": [*FINISHED["moves"], "swap"]}), "already over"),
    (good_but(players=[BEA]), "2 to 4 players, not 1"),
    (good_but(players=[BEA, {"name": "BEA"}]), "same name"),
    (good_but(players=[BEA, {"name": " "}]), "name is empty"),
    (good_but(players=[BEA, {"name": "x" * 17}]), "name is too long"),
    (good_but(players=[BEA, {"name": "\x1b[31m"}]), "control or invisible"),
    (good_but(players=[BEA, {"name": "\ud800"}]), "control or invisible"),
    (good_but().replace("acorn", "aco\nrn"), "not valid JSON"),
    (good_but(players=[BEA, {"name": "Pip", "bot": "wizard"}]), '"wizard" is not a level'),
    (good_but(seed=""), "seed is empty"),
    (good_but(seed="x" * 101), "seed is too long"),
    (good_but(seed="\x07"), "control or invisible"),
    (good_but().ljust(2**20 + 1), "limit is 1 MB"),
    ("[" * 500_000, "nested too deep"),
    (good_but(rules={"size": "deep"}).replace('"deep"', "[" * 500 + "]" * 500), "5 or 7, not [["),
    (good_but(version="long").replace('"long"', "9" * 5000), "not a manogame file"),
]


def refusal(path):
    with pytest.raises(FileProblem) as refused:
        open_game(path)
    line = explain(refused.value)
    assert line.startswith(f"Cannot open {path}: ")
    assert line.isprintable()
    return line


@pytest.mark.parametrize(("content", "cause"), REFUSED, ids=[cause for _, cause in REFUSED])
def test_a_refusal_names_the_cause_and_leaves_the_file_alone(tmp_path, content, cause):
    path = written(tmp_path / "game.json", content)
    before = path.read_bytes(), path.stat().st_mtime_ns
    assert cause in refusal(path)
    assert (path.read_bytes(), path.stat().st_mtime_ns) == before
    assert list(tmp_path.iterdir()) == [path]


def cause(data):
    with pytest.raises(ValueError, match=r"\w") as refused:
        decode(data)
    return str(refused.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("text", [as_text(GOOD, indent=1), good_but(notes=[None, -1.5e-9, True])])
def test_a_record_cut_at_any_byte_is_told_that_it_may_be_cut_short(text, encoding):
    data, bom = text.encode(encoding), "".encode(encoding)
    causes = {cause(data[:end]) for end in range(1, len(data)) if end != len(bom)}
    assert [cause for cause in causes if "cut short" not in cause] == []


def test_a_missing_file_and_a_folder_are_told_apart(tmp_path):
    assert "no such file" in refusal(tmp_path / "game.json")
    assert "no such file" in refusal(written(tmp_path / "file", "") / "game.json")
    assert "a folder" in refusal(tmp_path)


@posix_only("a pipe cannot lie in a folder")
def test_a_pipe_is_refused_without_waiting_for_it(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert "a pipe or a device" in refusal(tmp_path / "pipe")


def test_an_unreadable_file_is_refused_and_a_large_one_is_never_read(tmp_path, monkeypatch):
    small, large = written(tmp_path / "a", good_but()), written(tmp_path / "b", " " * 2**21)
    monkeypatch.setattr(Path, "read_bytes", failing(errno.EACCES))
    assert "Permission is denied" in refusal(small)
    assert "too large" in refusal(large)
