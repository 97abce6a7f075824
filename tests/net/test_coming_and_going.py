"""One link lasts the evening, whoever comes and goes."""

import asyncio

import pytest

from manogame import Rules
from manogame.evening.evening import Evening
from manogame.storage.code import decode_code
from manogame.storage.hosted import HostedLink, digest
from manogame.storage.players import Player
from tests.net.socketless import Phone, Table
from tests.pictures import LAST_BALLS, prepared_record


def statuses(phone):
    return {person["name"]: person["status"] for person in phone.state["people"]}


def test_a_latecomer_watches_and_is_dealt_in_next():
    table = Table.open()
    anna, _bea = table.begin("Anna", "Bea")
    cili = table.hello("Cili")
    assert cili.key
    assert (cili.state["you"], cili.state["view"]["colors"]) == (None, [None, None])
    assert (cili.state["next"], statuses(anna)["Cili"]) == (["Bea", "Cili", "Anna"], "waiting")
    assert cili.tell("move", at=cili.state["at"], move="swap").refusal == "watching"
    table.finish()
    table.evening.deal()
    assert (cili.state["you"], cili.state["names"]) == (1, ["Bea", "Cili", "Anna"])


@pytest.mark.parametrize("how", ["leaves", "is rested", "is removed"])
def test_whoever_asks_for_a_seat_again_keeps_it_whatever_another_guest_does(how):
    table = Table.open()
    eva, gergo, _reka = table.begin("Éva", "Gergő", "Réka")
    eva.tell("leave")
    table.finish()
    eva.tell("sit")
    if how == "leaves":
        gergo.tell("leave")
    else:
        (table.evening.leave if how == "is rested" else table.evening.remove)("Gergő")
    table.evening.deal()
    assert (eva.state["names"], eva.state["bots"]) == (["Réka", "Éva"], [None, None])


def test_someone_who_has_gone_home_holds_up_no_game_of_four_others():
    table = Table.open()
    gone, bea, *_ = [table.hello(name) for name in ("Anna", "Bea", "Cili", "Dani", "Emma")]
    gone.drop()
    table.evening.deal()
    assert (bea.state["names"], statuses(bea)["Anna"]) == (
        ["Bea", "Cili", "Dani", "Emma"],
        "waiting",
    )


def test_a_corrected_name_keeps_the_seat_the_wins_and_the_key():
    table = Table.open()
    first, bea, *_ = [table.hello(name) for name in ("Rka", "Bea", "Cili", "Dani", "Emma")]
    assert (first.tell("rename", name="Reka").state["you"], bea.state["names"][0]) == (0, "Reka")
    table.evening.deal()
    view = first.state["view"]
    assert first.tell("rename", name="Réka").state["view"] == view
    table.finish()
    winner = (first, bea, *_)[bea.state["view"]["winner"]]
    state = winner.tell("rename", name="Winner").state
    assert state["games"] == [{"winner": "Winner", "code": state["code"]}]
    assert [player.name for player in decode_code(state["code"]).players] == state["names"]
    state = table.killed_and_resumed().hello(key=winner.key).state
    assert (state["me"], state["score"][state["you"]]) == ("Winner", 1)


def test_a_wrong_or_taken_name_is_refused_and_costs_nothing():
    table = Table.open("Zoe")
    anna = table.hello("Anna")
    causes = [anna.tell("rename", name=name).refusal for name in ("zoe", "", "x" * 17)]
    assert (causes, anna.is_open, anna.state["me"]) == (
        ["name_taken", "empty", "long"],
        True,
        "Anna",
    )
    assert anna.tell("rename", name="ANNA").state["me"] == "ANNA"
    assert table.hello().tell("rename", name="Bea").refusal == "watching"


def test_a_guess_goes_with_a_move_and_everyone_hears_it():
    link = HostedLink(6266, keys={"Anna": digest("key")})
    table = Table(Evening.resume(prepared_record(LAST_BALLS, "joker"), None, link))
    anna, watcher = table.hello(key="key"), table.hello()
    assert [anna.move("joker e5", guess=it).refusal for it in (0, "Bea")] == ["guess"] * 2
    assert anna.move("joker e5", guess=1).state["steps"] == watcher.state["steps"]
    assert (watcher.state["steps"][0]["guess"], watcher.state["guesses"]) == (1, [{"0": 1}])


def test_a_state_lists_the_evenings_games_until_a_new_evening_begins():
    table = Table.open()
    anna, _bea = table.begin("Anna", "Bea")
    games = []
    while not games or not anna.state["champion"]:
        table.finish()
        winner = anna.state["names"][anna.state["view"]["winner"]]
        games.append({"winner": winner, "code": anna.state["code"]})
        if not anna.state["champion"]:
            table.evening.deal()
        assert anna.state["games"] == games
    table.evening.deal()
    assert (anna.state["games"], anna.state["score"], anna.state["champion"]) == ([], [0, 0], None)
    assert (anna.state["last_evening"]["champion"], anna.state["last_evening"]["games"]) == (
        winner,
        games,
    )


def test_the_finished_game_stays_as_it_was_whatever_changes_before_the_next_deal():
    table = Table.open("Zoe")
    anna, bea = table.begin("Anna", "Bea")
    table.finish()
    kept = {key: anna.state[key] for key in ("you", "names", "bots", "rules", "view", "code", "at")}
    anna.tell("leave")
    table.evening.remove("Zoe")
    table.evening.add_gnome("hard")
    table.evening.set_rules(Rules(7))
    table.evening.remove("Bea")
    assert kept.items() <= anna.state.items()
    assert (bea.refusal, bea.is_open) == ("removed", False)
    assert table.hello(key=bea.key).refusal == "unknown_key"


def test_whoever_leaves_a_game_has_a_stand_in_and_can_take_over_again():
    table = Table.open()
    anna, bea = table.begin("Anna", "Bea")
    own_view = anna.state["view"]
    anna.tell("leave")
    assert (anna.state["you"], anna.state["view"]["colors"]) == (None, [None, None])
    assert (bea.state["stand_ins"], bea.state["bots"]) == ([0], ["normal", None])
    assert (bea.state["next"], statuses(bea)["Anna"]) == (["Bea", "Pip"], "resting")
    anna.drop()
    anna = table.killed_and_resumed().hello(key=anna.key).tell("sit")
    assert (anna.state["you"], anna.state["view"], anna.state["stand_ins"]) == (0, own_view, [])
    assert (anna.state["next"], anna.state["bots"]) == (["Bea", "Anna"], [None, None])


def test_someone_who_sits_out_and_goes_home_in_a_game_costs_nobody_their_seat():
    table = Table.open()
    anna, _bea, cili = [table.hello(name) for name in ("Anna", "Bea", "Cili")]
    table.evening.leave("Cili")
    table.evening.deal()
    anna.tell("leave")
    cili.tell("leave")
    assert anna.tell("sit").state["next"] == ["Bea", "Anna"]


def test_a_stand_ins_win_is_its_persons_who_rests_until_she_sits_again():
    table = Table.open()
    phones = table.begin("Anna", "Bea")
    for phone in phones:
        phone.tell("leave")
    table.finish()
    winner = phones[phones[0].state["view"]["winner"]]
    assert winner.state["next"] == []
    winner.tell("sit")
    table.evening.deal()
    assert (winner.state["names"], winner.state["score"]) == ([winner.state["me"], "Pip"], [1, 0])


def test_a_guest_takes_her_seat_back_from_the_keyboard_at_once():
    table = Table.open()
    dora, _bea = table.begin("Dóra", "Bea")
    dora.drop()
    table.evening.take_to_keyboard("Dóra")
    dora = table.hello(key=dora.key)
    assert (dora.state["you"], table.evening.seats_of(None)) == (None, (0,))
    assert (dora.tell("sit").state["you"], table.evening.seats_of(None)) == (0, ())


def test_leaving_before_the_first_deal_forgets_name_and_key():
    table = Table.open("Zoe")
    typo = table.hello("Anan").tell("leave")
    assert (typo.is_open, typo.state["me"], typo.state["names"]) == (True, None, ["Zoe"])
    assert table.hello(key=typo.key).refusal == "unknown_key"
    assert typo.tell("sit").refusal == "watching"
    assert table.hello("Anan").key


def test_a_claim_ends_the_old_key_also_after_a_resume():
    table = Table.open()
    old, _bea = table.begin("Anna", "Bea")
    assert table.hello("anna").refusal == "name_taken"
    new = table.hello("anna", claim=True)
    assert [each["type"] for each in new.heard] == ["waiting"]
    assert table.hello("Anna", claim=True).refusal == "already_asked"
    (claim,) = table.reception.claims
    assert (claim.person.name, claim.person.is_away) == ("Anna", False)
    table.reception.answer(claim, is_allowed=True)
    assert (old.heard[-1], old.is_open, new.state["you"]) == ({"type": "replaced"}, False, 0)
    for each in table, table.killed_and_resumed():
        assert each.hello(key=old.key).refusal == "unknown_key"
        assert each.hello(key=new.key).state["you"] == 0


def test_a_yes_reaches_only_the_asker_that_it_was_meant_for():
    table = Table.open()
    table.begin("Anna", "Bea")
    table.hello("Anna", claim=True)
    (first,) = table.reception.claims
    table.reception.answer(first, is_allowed=False)
    second = table.hello("Anna", claim=True)
    table.reception.answer(first, is_allowed=True)
    assert second.key is None


def test_only_a_guests_name_can_be_claimed_and_only_from_a_host_who_can_be_asked():
    table = Table.open("Zoe", Player("Pip", "easy"), has_terminal=False)
    table.hello("Anna")
    causes = [table.hello(name, claim=True).refusal for name in ("Zoe", "Pip", "Anna")]
    assert causes == ["not_a_guest", "not_a_guest", "nobody_to_ask"]


def test_names_that_look_alike_are_not_both_let_in():
    table = Table.open()
    table.hello("Anna B")
    for twin in "Anna  B", "ANNA\N{NO-BREAK SPACE}B", "An\N{ZERO WIDTH JOINER}na B":
        assert table.hello(twin).refusal == "name_taken"


def test_an_evening_holds_sixteen_people():
    table = Table.open()
    assert all(table.hello(f"Guest {number}").key for number in range(16))
    assert "16 people" in table.hello("One more").last("refused")["why"]


@pytest.mark.parametrize("change", ["a move", "the seat", "the device"])
def test_a_hint_holds_up_nobody_and_is_dropped_after_a_change(change, slow_thinking):
    async def ask_and_change():
        asking = asyncio.create_task(anna.ask("hint", at=anna.state["at"]))
        await asyncio.sleep(0)
        if change == "a move":
            table.evening.play(anna.state["view"]["legal"][0], guest=anna.guest)
        elif change == "the seat":
            table.evening.take_to_keyboard("Anna")
        else:
            await Phone(table.reception).ask("hello", protocol=1, key=anna.key)
        await asking

    table = Table.open()
    anna, _bea = table.begin("Anna", "Bea")
    asyncio.run(ask_and_change())
    assert (anna.last("hint"), anna.refusal) == ({}, None)


def test_a_move_for_an_earlier_position_is_refused_although_it_would_be_legal():
    link = HostedLink(6266, keys={"Anna": digest("key")})
    record = prepared_record(LAST_BALLS, free_swap=True)
    table = Table(Evening.resume(record, None, link))
    anna = table.hello(key="key")
    at = anna.state["at"]
    anna.move("swap")
    table.evening.play("swap")
    assert anna.tell("move", at=at, move="swap").refusal == "late"
    assert len(anna.state["steps"]) == 2
