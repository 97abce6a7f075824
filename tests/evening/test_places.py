import pytest

from manogame import IllegalMove
from manogame.bots import levels
from manogame.evening.evening import Evening
from manogame.evening.place import Place
from manogame.showing.privacy import Privacy
from manogame.storage.saves import newest_game
from tests.evening.tables import Hosted, resumed, saved_moves, table
from tests.pictures import LAST_BALLS, WORKED, prepared_record


def apart(*players):
    """Anna's place and Bea's, at one match."""
    hosted = Hosted(prepared_record(WORKED, "joker joker joker", players=players), ["Anna", "Bea"])
    return hosted.guest("Anna"), hosted.guest("Bea")


@pytest.mark.parametrize(
    ("players", "face_up", "hands_over"),
    [
        (["Anna", "Bea", "bot:easy"], False, True),
        (["Anna", "Bea", "bot:easy"], True, False),
        (["bot:easy", "Anna", "bot:easy"], False, False),
    ],
)
def test_only_people_with_secrets_hand_over(players, face_up, hands_over):
    place = table(WORKED, colors="RYB", players=players, face_up=face_up)
    assert Privacy.of(place).is_shared is hands_over


def test_guests_have_secrets_but_no_hand_over_and_no_controls():
    anna, _bea = apart()
    assert (Privacy.of(anna), anna.allows_take_back) == (Privacy.OWN_SCREEN, False)
    assert anna.controls is None


def test_a_place_changes_only_in_refresh_and_stays_at_its_game_until_it_moves_on():
    evening = Evening.of(prepared_record(LAST_BALLS, "joker"), None)
    place = Place(evening.keyboard_state())
    evening.listeners.append(lambda: place.tell(evening.keyboard_state()))
    evening.play("joker a1")
    evening.deal()
    assert not place.is_over
    place.refresh()
    assert (place.is_over, place.has_next_game, place.names) == (True, True, ("Anna", "Bea"))
    place.move_on()
    assert (place.is_over, place.has_news, place.names) == (False, False, ("Bea", "Anna"))


def test_a_refusal_is_seen_although_a_state_follows_it():
    place = Place(table(WORKED).state)
    for news, notice in [(["Too late.", place.state], "Too late."), ([place.state], "")]:
        for each in news:
            place.tell(each)
        place.refresh()
        assert place.notice == notice


@pytest.mark.parametrize(("turns", "shown"), [(2, [1, 2]), (3, [3])])
def test_a_screen_more_than_two_turns_behind_skips_to_the_present(turns, shown):
    place = table(WORKED, "joker joker joker")
    for move in ["joker a1", "joker b2", "joker c3"][:turns]:
        place.play(move)
    assert [news.step.turn for news in iter(place.take_news, None)] == shown


def test_everyone_sees_nobodys_cards_and_the_mover_their_own():
    place = table(WORKED, "joker", "joker a1")
    assert place.public_view().snapshot()["colors"] == [None, None]
    assert place.private_view().snapshot()["colors"] == [None, "B"]


def test_a_place_neither_moves_nor_looks_for_another():
    anna, bea = apart()
    with pytest.raises(IllegalMove, match="somebody else's turn"):
        bea.play("joker a1")
    with pytest.raises(IllegalMove, match="somebody else's turn"):
        anna.play("joker a1", "joker b1")
    with pytest.raises(IllegalMove, match="somebody else's seat"):
        anna.view(1)
    assert anna.private_view().snapshot()["colors"] == ["R", None]


def test_every_place_is_woken_and_told_each_step_through_its_own_eyes():
    anna, bea = apart()
    woken = []
    bea.listen(lambda: woken.append("Bea"))
    anna.play("joker a1")
    step, before, after = bea.take_news()
    assert (str(step.move), before.turn, after.turn, woken) == ("joker a1", 1, 2, ["Bea"])
    assert (before.seat, after.seat, anna.take_news().after.seat) == (1, 1, 0)
    assert bea.take_news() is None


def test_a_step_is_saved_before_anyone_hears_of_it():
    place, on_disk = table(WORKED, "joker"), []
    place.listen(lambda: on_disk.extend(saved_moves(newest_game().file.path)))
    place.play("joker a1")
    assert on_disk == ["joker a1"]


@pytest.mark.parametrize(
    ("third", "colors"), [("Bea", [None, None, None]), ("bot:easy", [None, "Y", None])]
)
def test_a_gnomes_cards_are_never_shown(third, colors):
    place = table(WORKED, colors="RYB", players=["bot:easy", "Anna", third])
    assert place.mover is None
    assert place.private_view().snapshot()["colors"] == colors


def test_a_gnome_moves_when_the_screen_is_ready_and_a_person_does_not():
    place = table(WORKED, "joker joker", players=["bot:easy", "Anna"])
    place.owner.ready()
    place.owner.ready()
    assert [step.seat for step in place.public_view().history] == [0]


def test_a_gnome_never_gets_the_seed_of_the_game(monkeypatch):
    seeds, create = [], levels.create
    monkeypatch.setattr(
        levels, "create", lambda level, seed: seeds.append(seed) or create(level, seed)
    )
    table(WORKED, players=["bot:easy", "Anna"], seed="acorn").owner.ready()
    assert seeds == [levels.seat_seed("acorn", 0)]


@pytest.mark.parametrize("skip", [False, True])
def test_gnomes_alone_ask_once_and_a_skipped_ending_announces_only_the_win(skip):
    players = ["Anna", "bot:easy", "bot:easy"]
    place = table(WORKED.replace("R", ".", 3), "joker", colors="RYB", players=players)
    assert not place.may_skip
    place.play("joker e5")
    assert place.take_news()
    assert place.asks_to_skip
    place.controls.leave_to_gnomes(skip)
    assert (place.may_skip, place.asks_to_skip) == (True, False)
    steps = []
    while not place.is_over:
        place.owner.ready()
        steps += [news.step for news in iter(place.take_news, None)]
    assert steps == list(place.public_view().history)[-1 if skip else 1 :]


def test_a_gnome_plays_the_same_after_resuming():
    place = table(WORKED, players=["bot:easy", "bot:normal"])
    place.owner.ready()
    while not place.is_over:
        twin = resumed(place.saving.path)
        place.owner.ready()
        twin.owner.ready()
        assert twin.public_view() == place.public_view()
