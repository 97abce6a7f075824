from tests.tools import needs

needs("hypothesis")

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from manogame import Rules
from manogame.bots import LEVELS
from manogame.engine.problems import Problem
from manogame.storage import code as codes
from manogame.storage.code import CodeFault, decode_code, encode_code, looks_like_code, sealed
from manogame.storage.players import Player, PlayerFault, read_players
from manogame.storage.record import Record, decode, encode
from manogame.words.problems import explain
from tests.pictures import WORKED, played_out, prepared_record
from tests.storage.files import FIXTURES
from tests.strategies import finished_records, unfinished_records

FIRST_CODES = sorted((FIXTURES / "codes-v1").glob("*.txt"))
GAME = played_out(Record("panda-tuba-417", Rules(), read_players(["Zsófi", "bot:hard"])))
CODE = encode_code(GAME)
DIGITS = "abcdefghijklmnopqrstuvwxyz234567"

letters = st.characters(categories=["Ll", "Lu", "Nd", "So"], max_codepoint=0x1F600)
names = st.text(letters, min_size=1, max_size=8)
levels = st.sampled_from([None, *LEVELS])


def refusal(text):
    with pytest.raises(Problem) as caught:
        decode_code(text)
    return caught.value.why


@given(finished_records() | unfinished_records(), st.data())
def test_every_game_of_every_variant_comes_back(record, data):
    players = tuple(
        Player(f"{seat}{data.draw(names)}", data.draw(levels))
        for seat in range(len(record.players))
    )
    record = decode(encode(replace(record, players=players)))
    code = encode_code(record)
    assert decode_code(code) == record
    assert code.startswith("mano1")
    assert set(code[5:]) <= set(DIGITS)


@pytest.mark.parametrize("seed", ["7", "x" * 100, "𝄞" * 100, "a b_c", "9f" * 16])
def test_any_seed_comes_back(seed):
    record = played_out(replace(GAME, seed=seed, moves=()))
    assert decode_code(encode_code(record)) == record


@pytest.mark.parametrize("parts", ["board", "colors", "deck", "board colors deck"])
def test_a_given_deal_comes_back(parts):
    record = prepared_record(WORKED, "lonely joker")
    record = played_out(replace(record, deal={part: record.deal[part] for part in parts.split()}))
    assert decode_code(encode_code(record)) == record


@pytest.mark.parametrize("path", FIRST_CODES, ids=lambda path: path.stem)
def test_first_version_codes_keep_opening(path):
    (file,) = FIXTURES.glob(f"*/{path.stem}.json")
    expected, found = decode(file.read_bytes()), decode_code(path.read_text(encoding="ascii"))
    assert (found.players, found.game()) == (expected.players, expected.game())


def test_a_game_of_four_fits_in_120_characters():
    players = read_players(["Zsófi", "Bence", "Győző", "Laura"])
    record = Record("gorilla-bonbon-417", Rules(), players)
    assert max(len(encode_code(played_out(record, luck))) for luck in range(50)) <= 120


@pytest.mark.parametrize(
    "pasted",
    [
        CODE.upper(),
        " ".join(CODE),
        f"{CODE[:30]}\r\n> {CODE[30:]}\n",
        f"{CODE[:30]}-\n{CODE[30:40]}\u200b{CODE[40:]}",
        f'"{CODE}".',
        f"„{CODE.title()}”!",
        f"`manogame replay {CODE}`",
        f"Look at this, mano1 fans: {CODE[:30]}\n{CODE[30:]}",
        f"Look! .venv/bin/python3 -m manogame replay {CODE}",
        f"{CODE} have fun",
        f"{CODE} 10:42",
        f"[10:42] Zsófi: {CODE[:30]}\n{CODE[30:]} Jó játékot! 🙂 ✓✓",
        f"manogame replay {CODE} --text --review",
        f"{CODE}-et nézd meg",
    ],
)
def test_a_code_survives_a_chat(pasted):
    assert looks_like_code(pasted)
    assert decode_code(pasted) == GAME


def test_a_code_cut_anywhere_is_refused():
    assert {refusal(CODE[:end]) for end in range(5, len(CODE))} == {CodeFault.DAMAGED}
    assert {refusal(f"{CODE[:end]} have fun") for end in range(5, len(CODE))} == {CodeFault.DAMAGED}


def test_a_code_with_any_one_typo_is_refused():
    typos = {
        CODE[:at] + typed + CODE[at + 1 :]
        for at in range(6, len(CODE))
        for typed in ["", "é", "0", CODE[at] * 2, *DIGITS]
    }
    assert {refusal(typo) for typo in typos - {CODE}} == {CodeFault.DAMAGED}


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", CodeFault.FOREIGN),
        ("panda-tuba-417", CodeFault.FOREIGN),
        ("mano2" + CODE[5:], CodeFault.NEWER),
        ("mano10-abc", CodeFault.NEWER),
        (sealed("a" * 2**20), CodeFault.TOO_LONG),
        (sealed(CODE[5:-6] + "aa"), CodeFault.DAMAGED),
        (encode_code(replace(GAME, players=(Player("Ann"), Player("ANN")))), PlayerFault.TWICE),
        (
            encode_code(replace(GAME, players=(Player("A\x1b"), Player("B")))),
            PlayerFault.UNPRINTABLE,
        ),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_refusal_names_its_cause(text, why):
    assert refusal(text) is why


def test_a_code_holds_no_more_moves_than_a_record(monkeypatch):
    monkeypatch.setattr(codes, "MOVE_LIMIT", len(GAME.moves) - 1)
    assert refusal(CODE) is CodeFault.TOO_LONG


@settings(max_examples=300)
@given(st.integers(5, len(CODE) - 6), st.integers(0, 4), st.text(DIGITS, max_size=60))
def test_damage_behind_a_good_checksum_gives_a_sound_record_or_a_cause(start, length, garble):
    forged = sealed(CODE[5:start] + garble + CODE[start + length : -6])
    try:
        record = decode_code(forged)
    except Problem as problem:
        clean = isinstance(problem.why, CodeFault) or explain(problem).isprintable()
    else:
        clean = decode(encode(record)).game() == record.game()
    assert clean
