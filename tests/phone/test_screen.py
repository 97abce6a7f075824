"""What the host gives a phone to draw. These need no browser."""

from tests.tools import needs

needs("hypothesis")

from dataclasses import replace

from hypothesis import given

from manogame.phone import screen as phone
from manogame.storage.saves import SaveFile
from manogame.words.language import speaking
from tests.evening.tables import at_keyboard
from tests.pictures import LAST_BALLS, WILD, WORKED, prepared_record, seed_rolling
from tests.strategies import unfinished_records


def table_of(record, *moves, seat=0):
    match = at_keyboard(replace(record, moves=record.moves + moves), SaveFile.in_folder())
    return phone.screen(LocalPlace(match, [seat], is_guest=True))["table"]


def offered(table):
    for choice in table["choices"]:
        if "move" in choice:
            yield choice["move"]
        yield from (offer["move"] for offer in choice.get("offers", {}).values())


@given(unfinished_records())
def test_the_mover_is_offered_the_legal_moves_and_nobody_else_any(record):
    game = record.game()
    for seat in range(len(record.players)):
        legal = {str(move) for move in game.view(seat).legal_moves()}
        assert set(offered(table_of(record, seat=seat))) == legal


def test_nothing_but_the_color_card_depends_on_ones_own_color():
    red, green = (
        table_of(prepared_record(LAST_BALLS, "joker bounce", colors=colors))
        for colors in ("RB", "GB")
    )
    assert (red.pop("own")["letter"], green.pop("own")["letter"]) == ("R", "G")
    assert red == green


def test_the_aim_starts_on_the_best_chance_and_stays_where_it_missed():
    record = prepared_record(WORKED, "bounce joker", seed=seed_rolling(WILD))
    table = table_of(record, "bounce a1")
    chances = {hole: offer["chance"] for hole, offer in table["choices"][0]["offers"].items()}
    assert chances[table["opening"]["hole"]] == max(chances.values()) > chances["a1"]
    assert table_of(record, "bounce a1", "aim a1")["opening"]["hole"] == "a1"


def test_a_forced_push_of_ones_own_last_ball_has_a_line_and_a_picture_of_its_own():
    def reveal(cards, move):
        record = prepared_record("R....\n.....\n.....\n.....\nG...B", cards, colors="RBG")
        return table_of(record, move, seat=1)["steps"][-1][-1]

    forced = reveal("either:RY side:RG", "either:RY a1")
    chosen = reveal("either:RY joker", "either:RY a1")
    assert (forced["mood"], chosen["mood"]) == ("hiding", "sorry")
    assert forced["say"] == f"Anna had no other ball to push! {chosen['say']}"


def test_the_log_tells_whose_a_last_ball_was():
    table = table_of(prepared_record(LAST_BALLS, "joker joker"), "joker e1")
    assert table["log"][-1] == "No yellow ball is left, and nobody was yellow."


def test_phones_at_one_table_each_get_their_own_language():
    def label(language):
        with speaking(language):
            return table_of(prepared_record(WORKED))["holes"][0]["label"]

    assert [label(language) for language in ("en", "hu", "en")] == ["a1 red", "a1 piros", "a1 red"]
