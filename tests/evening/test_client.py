"""What one screen may see and do."""

import asyncio

import pytest

from manogame import IllegalMove
from manogame.bots import levels
from manogame.showing.privacy import Privacy
from manogame.storage.saves import newest_game
from tests.evening.tables import Hosted, let_gnomes_move, resumed, saved_moves, table
from tests.pictures import LAST_BALLS, WORKED, prepared_record


def apart():
    """Anna's client and Bea's, in one game."""
    hosted = Hosted(prepared_record(WORKED, "joker joker joker"), ["Anna", "Bea"])
    return hosted.guest("Anna"), hosted.guest("Bea")


async def meanwhile(slow_work, change):
    """Make a change after the work has been asked for, and before its answer is looked at."""
    working = asyncio.create_task(slow_work)
    await asyncio.sleep(0)
    change()
    return await working


@pytest.mark.parametrize(
    ("players", "face_up", "hands_over"),
    [
        (["Anna", "Bea", "bot:easy"], False, True),
        (["Anna", "Bea", "bot:easy"], True, False),
        (["bot:easy", "Anna", "bot:easy"], False, False),
    ],
)
def test_only_people_with_secrets_hand_over(players, face_up, hands_over):
    client = table(WORKED, colors="RYB", players=players, face_up=face_up)
    assert Privacy.of(client).is_shared is hands_over


def test_hand_overs_stop_when_one_person_is_left_among_gnomes():
    players = ["Anna", "Bea", "bot:easy"]
    client = table(LAST_BALLS, "joker", "joker a1", colors="RYB", players=players)
    assert (Privacy.of(client, 0), client.screen_view(0).seat) == (Privacy.HANDS, None)
    assert (Privacy.of(client), client.screen_view().seat) == (Privacy.OWN_SCREEN, 1)


def test_a_guest_has_no_hand_over_and_no_way_to_the_evening():
    anna, _bea = apart()
    assert (Privacy.of(anna), anna.evening) == (Privacy.OWN_SCREEN, None)


def test_everyone_sees_nobodys_cards_and_the_mover_their_own():
    client = table(WORKED, "joker", "joker a1")
    assert client.screen_view().snapshot()["colors"] == [None, None]
    assert client.private_view().snapshot()["colors"] == [None, "B"]
    assert client.record is None


def test_a_client_neither_moves_nor_looks_for_another():
    anna, bea = apart()
    with pytest.raises(IllegalMove, match="not your turn"):
        asyncio.run(bea.play("joker a1"))
    with pytest.raises(IllegalMove, match="not your turn"):
        asyncio.run(anna.play("joker a1", "joker b1"))
    with pytest.raises(IllegalMove, match="not your seat"):
        anna.view(1)
    assert anna.private_view().snapshot()["colors"] == ["R", None]


def test_every_client_hears_of_a_step_and_can_look_back_through_its_own_seat():
    anna, bea = apart()
    heard = []
    bea.listeners.append(lambda: heard.append(bea.screen_view().turn))
    asyncio.run(anna.play("joker a1"))
    assert heard == [2]
    assert [(view.seat, view.turn) for view in map(bea.screen_view, (0, 1))] == [(1, 1), (1, 2)]


def test_a_step_is_saved_before_anyone_hears_of_it():
    client, on_disk = table(WORKED, "joker"), []
    client.listeners.append(lambda: on_disk.extend(saved_moves(newest_game().file.path)))
    client.evening.play("joker a1")
    assert on_disk == ["joker a1"]


@pytest.mark.parametrize(
    ("third", "colors"), [("Bea", [None, None, None]), ("bot:easy", [None, "Y", None])]
)
def test_a_gnomes_cards_are_never_shown(third, colors):
    client = table(WORKED, colors="RYB", players=["bot:easy", "Anna", third])
    assert client.mover is None
    assert client.private_view().snapshot()["colors"] == colors


def test_a_gnome_moves_when_he_is_let_and_a_person_does_not():
    client = table(WORKED, "joker joker", players=["bot:easy", "Anna"])
    for _ in range(2):
        asyncio.run(client.evening.let_gnome_move())
    assert [step.seat for step in client.screen_view().history] == [0]


def test_a_gnome_never_gets_the_seed_of_the_game(monkeypatch):
    seeds, create = [], levels.create
    monkeypatch.setattr(
        levels, "create", lambda level, seed: seeds.append(seed) or create(level, seed)
    )
    let_gnomes_move(table(WORKED, "joker joker", players=["bot:easy", "Anna"]).evening)
    assert seeds == [levels.seat_seed("acorn", 0)]


def test_a_gnome_plays_and_guesses_the_same_after_resuming():
    async def play_both():
        await client.evening.let_gnome_move()
        while client.is_playing:
            twin = resumed(client.saving.path)
            await client.evening.let_gnome_move()
            await twin.evening.let_gnome_move()
            assert (twin.screen_view(), twin.guesses) == (client.screen_view(), client.guesses)

    client = table(WORKED, players=["bot:normal", "bot:normal"])
    asyncio.run(play_both())
    assert client.guesses


def test_a_gnomes_move_is_dropped_if_its_person_sits_down_meanwhile(slow_thinking):
    client = table(WORKED, "joker")
    evening = client.evening
    evening.leave("Anna")
    asyncio.run(meanwhile(evening.let_gnome_move(), lambda: evening.sit("Anna")))
    assert (client.mover, client.view(None).history.last) == (0, None)


def test_a_gnome_who_is_asked_twice_moves_once(slow_thinking):
    async def ask_twice():
        await asyncio.gather(client.evening.let_gnome_move(), client.evening.let_gnome_move())

    client = table(WORKED, "joker bounce joker bounce", players=["bot:easy", "bot:easy"])
    asyncio.run(ask_twice())
    assert len(list(client.view(None).history)) == 1


@pytest.mark.parametrize(
    ("change", "is_given"),
    [
        (lambda evening: evening.rename("Bea", "Bella"), True),
        (lambda evening: evening.play("joker a1"), False),
        (lambda evening: evening.leave("Anna"), False),
        (lambda evening: [evening.play("joker a1"), evening.play("joker b1")], False),
    ],
    ids=["another's name", "a move", "the seat", "a whole round"],
)
def test_a_hint_is_given_only_for_the_position_that_it_was_asked_in(
    change, is_given, slow_thinking
):
    client = table(WORKED, "joker joker joker")
    hint = asyncio.run(meanwhile(client.hint(), lambda: change(client.evening)))
    assert (hint is not None) is is_given
