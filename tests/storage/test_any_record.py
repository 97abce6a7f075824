from tests.tools import needs

needs("hypothesis")

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from manogame.storage.disk import FileProblem
from manogame.storage.record import decode, encode
from manogame.storage.saves import open_game
from manogame.words.problems import explain, strip_controls
from tests.storage.files import FIXTURES, written
from tests.strategies import unfinished_records

good_files = st.sampled_from(
    [
        (FIXTURES / "records-v1" / f"{name}.json").read_bytes()
        for name in ("mid-bounce", "prepared-deal", "unfinished")
    ]
)
texts = st.text(st.characters(), max_size=20) | st.sampled_from(["RB", "swap", "easy", "\ud800"])
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=2),
    max_leaves=4,
)


def opens_or_is_refused_cleanly(path, data):
    try:
        saved = open_game(written(path, data))
    except FileProblem as problem:
        line = explain(problem)
        clean = (
            line == strip_controls(line) and str(path) in line and len(line) < len(str(path)) + 250
        )
    else:
        clean = decode(encode(saved.record)).game() == saved.game
    return clean and path.read_bytes() == data


@given(unfinished_records())
def test_a_record_is_read_as_it_was_written(record):
    assert decode(encode(record)) == record


@settings(max_examples=150)
@given(good_files, st.data())
def test_any_value_may_be_replaced_or_removed(tmp_path, good, data):
    nest = keys = json.loads(good)
    while True:
        key = data.draw(st.sampled_from(list(nest if isinstance(nest, dict) else range(len(nest)))))
        if not isinstance(nest[key], dict | list) or data.draw(st.booleans()):
            break
        nest = nest[key]
    if data.draw(st.integers(0, 3)):
        nest[key] = data.draw(values)
    else:
        del nest[key]
    assert opens_or_is_refused_cleanly(tmp_path / "game.json", json.dumps(keys).encode())


@settings(max_examples=150)
@given(good_files, st.data(), st.integers(0, 8), st.binary(max_size=4))
def test_any_bytes_may_be_garbled(tmp_path, good, data, length, garble):
    start = data.draw(st.integers(0, len(good)))
    garbled = good[:start] + garble + good[start + length :]
    assert opens_or_is_refused_cleanly(tmp_path / "game.json", garbled)
