"""What the host gives a phone to draw. These need no browser."""

from tests.tools import needs

needs("hypothesis")

from dataclasses import replace

from hypothesis import given

from manogame.phone.screen import screen
from manogame.storage.settings import Settings, save_settings
from manogame.words.language import speaking
from tests.evening.tables import Hosted, play_for_anyone
from tests.pictures import HIT, LAST_BALLS, WILD, WORKED, prepared_record, seed_rolling
from tests.strategies import unfinished_records

FEW_BALLS = "RR...\n.....\nYY...\n.....\nG..BB"


def hosted(record, *moves):
    guests = [player.name for player in record.players if not player.bot]
    return Hosted(replace(record, moves=record.moves + moves), guests)


def table_of(record, *moves, name="Anna"):
    return screen(hosted(record, *moves).guest(name))["table"]


def offered(table):
    for choice in table["choices"]:
        if "move" in choice:
            yield choice["move"]
        yield from (offer["move"] for offer in choice.get("offers", {}).values())


@given(unfinished_records())
def test_the_mover_is_offered_the_legal_moves_and_nobody_else_any(record):
    game, host = record.game(), hosted(record)
    for seat, player in enumerate(record.players):
        if not player.bot:
            legal = {str(move) for move in game.view(seat).legal_moves()}
            assert set(offered(screen(host.guest(player.name))["table"])) == legal


def test_only_the_color_card_and_the_words_for_ones_own_last_ball_depend_on_ones_color():
    red, green = (
        table_of(prepared_record(LAST_BALLS, "joker bounce", colors=colors))
        for colors in ("RB", "GB")
    )
    for table, letter, own in (red, "R", "a1"), (green, "G", "a5"):
        assert table.pop("own")["letter"] == letter
        for hole in "a1", "a5":
            prompt = table["choices"][0]["offers"][hole].pop("prompt")
            assert prompt.startswith("That is your own last ball!") == (hole == own)
    assert red == green


def test_a_secret_last_ball_offers_the_rivals_who_are_still_in():
    def rivals(**rules):
        record = prepared_record(LAST_BALLS, "joker joker lonely", colors="RBGY", **rules)
        offer = table_of(record, "joker a5", name="Bea")["choices"][0]["offers"]["e1"]
        assert offer["isLast"]
        return offer.get("rivals")

    assert rivals() == [{"seat": 0, "name": "Anna"}, {"seat": 3, "name": "Dani"}]
    assert rivals(face_up=True) is None


def test_a_last_ball_shows_its_card_and_the_guess_on_every_phone_and_in_the_log():
    host = hosted(prepared_record(FEW_BALLS, "joker joker"))
    play_for_anyone(host.evening, "joker a5", guess=1)
    for name in "Anna", "Bea", None:
        table = screen(host.guest(name))["table"]
        said = {moment["act"]: moment["say"] for moment in table["moments"]}
        assert table["moments"][0]["cards"][0]["name"] == "Joker"
        assert said["sink"] == "Anna guesses that Bea is green."
        assert said["reveal"].endswith("nobody was green. Anna guessed wrong.")
        assert table["log"][0].endswith(" ".join([said["sink"], said["reveal"]]))


def test_the_aim_starts_on_the_best_chance_and_stays_where_it_missed():
    record = prepared_record(WORKED, "bounce joker", seed=seed_rolling(WILD))
    (throw,) = table_of(record, "bounce a1")["choices"]
    chances = {hole: offer["chance"] for hole, offer in throw["offers"].items()}
    assert chances[throw["start"]] == max(chances.values()) > chances["a1"]
    assert table_of(record, "bounce a1", "aim a1")["choices"][0]["start"] == "a1"


def test_a_landing_with_no_ball_near_names_the_ways_on():
    def prompt(throws):
        record = prepared_record(LAST_BALLS, "bounce joker", seed=seed_rolling(HIT, HIT, HIT))
        table = table_of(record, "bounce a1", *["aim c3", "aim c2", "aim c3"][:throws])
        return table["choices"][table["opening"]]["prompt"]

    assert prompt(1) == 'No ball is near enough to push. Tap "Try again" or "Stay".'
    assert prompt(3) == 'No ball is near enough to push. Tap "Stay".'


def test_a_forced_push_of_ones_own_last_ball_has_a_line_and_a_picture_of_its_own():
    def reveal(cards):
        record = prepared_record("R....\n.....\n.....\n.....\nG...B", cards, colors="RBG")
        return table_of(record, "either:RY a1", name="Bea")["moments"][-1]

    forced, chosen = reveal("either:RY side:RG"), reveal("either:RY joker")
    assert (forced["mood"], chosen["mood"]) == ("hiding", "sorry")
    assert forced["say"] == f"Anna had no other ball to push! {chosen['say']}"


def test_the_log_tells_where_a_bounced_ball_went_if_it_moved_and_which_cards_were_swapped():
    cards = "bounce joker lonely joker"
    record = prepared_record(WORKED, cards, seed=seed_rolling(HIT), free_swap=True)
    assert table_of(record, "bounce a1", "aim c2", "push b2", "swap")["log"] == [
        "1. Anna: Bounce, pushed blue. The red ball went from a1 to c2.",
        "2. Bea swaps Lonely ball and Joker for two new cards.",
    ]
    assert table_of(record, "bounce a1", "aim a1", "stay")["log"] == ["1. Anna: Bounce, no push."]


def test_out_of_turn_a_card_says_to_wait_and_a_bounce_is_told_as_it_goes():
    record = prepared_record(WORKED, "joker joker bounce joker", seed=seed_rolling(HIT, turn=2))
    card = table_of(record, "joker b1")["choices"][0]
    assert card["prompt"] == "Not yet! When it is your turn: Push any ball."
    assert table_of(record, "joker b1", "bounce a1")["prompt"] == "Bea lifts the red ball at a1."
    assert table_of(record, "joker b1", "bounce a1", "aim c2")["prompt"].endswith("It lands at c2!")


def test_the_book_gives_the_rules_of_this_game():
    def rules(**switches):
        sections = screen(hosted(prepared_record(WORKED, **switches)).guest("Anna"))["help"]
        return " ".join(text for _heading, text in sections["sections"])

    for words in "secretly", "you are out", "you must", "may guess", "Under each name":
        assert words in rules()
    for words in "secretly", "may guess", "Under each name":
        assert words not in rules(face_up=True)
    assert "you must" not in rules(free_swap=True)


def test_the_gnomes_remark_is_joined_to_no_other_message_and_he_can_be_silenced():
    record = prepared_record(FEW_BALLS, "joker joker joker lonely", free_swap=True)
    moves = "swap", "joker a3"
    talking = table_of(record, *moves)
    save_settings(Settings(stories=False))
    silent = table_of(record, *moves)
    assert (talking["mood"], silent["mood"]) == ("worried", "calm")
    assert "yellow" in talking["prompt"]
    assert "Tap" not in talking["prompt"]
    assert silent["prompt"] == "Bea pushed a yellow ball. Tap a card."


def test_a_stand_in_is_marked_and_its_third_win_crowns_its_person():
    host = hosted(replace(prepared_record(LAST_BALLS, "joker joker"), score=(2, 0)))
    host.evening.leave("Anna")
    assert screen(host.guest("Bea"))["table"]["heading"] == "Anna (gnome)'s turn"
    play_for_anyone(host.evening, "joker e5")
    result = screen(host.guest("Bea"))["result"]
    assert result["heading"] == "The gnome wins for Anna!"
    assert result["finale"]["heading"] == "Anna is the champion of the evening!"


def test_a_result_is_the_same_during_the_next_game_and_after_the_score_is_cleared():
    def result():
        return screen(host.guest("Bea"))["result"] | {"champion": ""}

    for change in "deal", "reset_score":
        host = hosted(prepared_record(LAST_BALLS, "joker joker"))
        play_for_anyone(host.evening, "joker e5")
        before = result()
        getattr(host.evening, change)()
        assert result() == before


def test_each_guest_is_told_where_they_stand_and_how_to_get_a_seat():
    def seating(name):
        return tuple(screen(host.guest(name))["seating"].values())

    host = hosted(prepared_record(WORKED, colors="RBGY"))
    for name in "Éva", "Feri":
        host.evening.add(name, key=name)
    assert seating("Anna") == ()
    assert seating("Éva") == ("You are in the next game.",)
    assert seating("Feri") == ("You are waiting for a free seat.",)
    host.evening.leave("Bea")
    host.evening.leave("Éva")
    host.evening.take_to_keyboard("Cili")
    assert seating("Bea") == ("A gnome is playing for you.", "Take over")
    assert seating("Cili") == ("Your seat is at the host's keyboard.", "Take over")
    assert seating("Éva") == seating(None) == ("Ask for a seat",)


def test_phones_at_one_table_each_get_their_own_language():
    def label(language):
        with speaking(language):
            return table_of(prepared_record(WORKED))["holes"][0]["label"]

    assert [label(language) for language in ("en", "hu", "en")] == ["a1 red", "a1 piros", "a1 red"]
