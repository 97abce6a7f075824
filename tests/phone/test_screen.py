"""What the host gives a phone to draw. These need no browser."""

from tests.tools import needs

needs("hypothesis")

from dataclasses import replace

from hypothesis import given

from manogame.evening.evening import Evening
from manogame.evening.place import Place
from manogame.phone import screen as phone
from manogame.words.language import speaking
from tests.pictures import HIT, LAST_BALLS, WILD, WORKED, prepared_record, seed_rolling
from tests.strategies import unfinished_records


def screen_of(evening, seat=0, **options):
    state = evening.keyboard_state()
    seats = (seat,) if seat in state.views else ()
    return phone.screen(Place(replace(state, seats=seats)), **options)


def table_of(record, *moves, seat=0, **options):
    evening = Evening.of(replace(record, moves=record.moves + moves), None)
    return screen_of(evening, seat, **options)["table"]


def offered(table):
    for choice in table["choices"]:
        if "move" in choice:
            yield choice["move"]
        yield from (offer["move"] for offer in choice.get("offers", {}).values())


@given(unfinished_records())
def test_the_mover_is_offered_the_legal_moves_and_nobody_else_any(record):
    game = record.game()
    for seat in (seat for seat, player in enumerate(record.players) if not player.bot):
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
        return table_of(record, move, seat=1)["moments"][-1]

    forced = reveal("either:RY side:RG", "either:RY a1")
    chosen = reveal("either:RY joker", "either:RY a1")
    assert (forced["mood"], chosen["mood"]) == ("hiding", "sorry")
    assert forced["say"] == f"Anna had no other ball to push! {chosen['say']}"


def test_the_log_tells_whose_a_last_ball_was():
    table = table_of(prepared_record(LAST_BALLS, "joker joker"), "joker e1")
    assert table["log"][-1].endswith(" No yellow ball is left, and nobody was yellow.")


def test_the_log_tells_where_a_bounced_ball_went_and_which_cards_were_swapped():
    record = prepared_record(
        WORKED, "bounce joker lonely joker", seed=seed_rolling(HIT), free_swap=True
    )
    assert table_of(record, "bounce a1", "aim c2", "push b2", "swap")["log"] == [
        "1. Anna: Bounce, pushed blue. The red ball went from a1 to c2.",
        "2. Bea swaps Lonely ball and Joker for two new cards.",
    ]


def test_someone_elses_bounce_is_told_as_it_goes():
    record = prepared_record(WORKED, "joker joker bounce joker", seed=seed_rolling(HIT, turn=2))
    assert table_of(record, "joker b1", "bounce a1")["prompt"] == "Bea lifts the red ball at a1."
    assert table_of(record, "joker b1", "bounce a1", "aim c2")["prompt"].endswith("It lands at c2!")


def test_out_of_turn_a_card_says_to_wait():
    card = table_of(prepared_record(WORKED, "joker joker"), "joker b1")["choices"][0]
    assert card["prompt"] == "Not yet! When it is your turn: Push any ball."


def test_the_rules_tell_of_going_out_forced_pushes_swaps_and_any_tally():
    def rules(**switches):
        return " ".join(
            screen_of(Evening.of(prepared_record(WORKED, **switches), None))["help"]["lines"]
        )

    for words in "you are out", "even on your own ball", "swap both", "Under each name":
        assert words in rules()
    assert "Under each name" not in rules(face_up=True)


def test_a_face_up_throw_has_dots_and_no_numbers():
    table = table_of(prepared_record(WORKED, "bounce joker", face_up=True), "bounce a1")
    for offer in table["choices"][0]["offers"].values():
        assert offer.keys() == {"move", "prompt", "dots", "falls"}
        assert "%" not in offer["prompt"]


def test_the_gnome_remarks_on_a_last_ball_but_one_unless_he_is_silenced():
    record = prepared_record("RR...\n.....\nYY...\n.....\nG..BB", "joker joker")
    talking, silent = (table_of(record, "joker a3", talks=talks) for talks in (True, False))
    assert (talking["mood"], silent["mood"]) == ("worried", "calm")
    assert "yellow" in talking["prompt"] != silent["prompt"] == "1. Anna: Joker, pushed yellow."


def test_a_stand_in_is_marked_and_its_third_win_crowns_its_person():
    evening = Evening.of(replace(prepared_record(LAST_BALLS, "joker joker"), score=(2, 0)), None)
    evening.give_to_gnome(0)
    assert screen_of(evening, 1)["table"]["heading"] == "Anna (gnome)'s turn"
    evening.play_chosen("joker e5")
    table = screen_of(evening, 1)["table"]
    assert table["heading"] == "The gnome wins for Anna!"
    assert table["end"]["champion"] == "Anna is the champion of the evening!"
    assert table["end"]["isCrowned"]


def test_phones_at_one_table_each_get_their_own_language():
    def label(language):
        with speaking(language):
            return table_of(prepared_record(WORKED))["holes"][0]["label"]

    assert [label(language) for language in ("en", "hu", "en")] == ["a1 red", "a1 piros", "a1 red"]
