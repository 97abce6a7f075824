"""One link lasts the evening, whoever comes and goes."""

from manogame import Rules
from manogame.storage.players import Player
from tests.net.socketless import Table


def statuses(phone):
    return {person["name"]: person["status"] for person in phone.state["people"]}


def test_a_latecomer_watches_and_is_dealt_in_next():
    table = Table.open()
    anna, _bea = table.begin("Anna", "Bea")
    cili = table.hello("Cili")
    assert cili.key
    assert (cili.state["you"], cili.state["view"]["colors"]) == (None, [None, None])
    assert (cili.state["next"], statuses(anna)["Cili"]) == (["Bea", "Anna", "Cili"], "waiting")
    assert cili.tell("move", at=cili.state["at"], move="swap").refusal == "watching"
    table.finish()
    table.evening.deal()
    assert (cili.state["you"], cili.state["names"]) == (2, ["Bea", "Anna", "Cili"])


def test_the_table_grows_to_four_with_those_who_waited_longest():
    table = Table.open()
    anna, _bea = table.begin("Anna", "Bea")
    cili, *_ = [table.hello(name) for name in ("Cili", "Dani", "Emma", "Feri")]
    table.finish()
    assert anna.state["next"] == ["Bea", "Anna", "Cili", "Dani"]
    anna.tell("leave").tell("sit")
    assert anna.state["next"] == ["Bea", "Cili", "Dani", "Emma"]
    cili.tell("leave")
    assert anna.state["next"] == ["Bea", "Dani", "Emma", "Feri"]


def test_the_finished_game_stays_as_it_was_whatever_changes_before_the_next_deal():
    table = Table.open("Zoe")
    anna, bea = table.begin("Anna", "Bea")
    table.finish()
    kept = {key: anna.state[key] for key in ("you", "names", "bots", "rules", "view", "code", "at")}
    anna.tell("leave")
    table.evening.change(lambda it: it.removing("Zoe").adding_gnome("hard").with_rules(Rules(7)))
    table.evening.change(lambda roster: roster.removing("Bea"))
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
    table.evening.change(lambda roster: roster.resting("Cili"))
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
    table.evening.deal()
    assert (winner.state["names"], winner.state["score"]) == (["Pip", "Moha"], [0, 0])
    table.finish()
    winner.tell("sit")
    table.evening.deal()
    assert winner.state["names"] == [winner.name, "Pip"]
    assert winner.state["score"][0] == 1


def test_a_gnome_that_the_host_added_makes_no_room():
    table = Table.open(Player("Pip", "easy"), "Zoe", "Max")
    (anna,) = table.begin("Anna")
    table.hello("Bea")
    assert anna.state["next"] == ["Zoe", "Max", "Anna", "Pip"]


def test_a_seat_that_was_at_the_keyboard_comes_back_only_at_the_next_deal():
    table = Table.open()
    anna, _bea = table.begin("Anna", "Bea")
    table.evening.give_to_keyboard(0)
    assert (anna.tell("sit").state["you"], table.state.seats) == (None, (0,))
    table.evening.give_to_gnome(0)
    assert (anna.tell("sit").state["you"], anna.state["stand_ins"]) == (None, [0])
    table.finish()
    table.evening.deal()
    assert (anna.state["you"], table.state.seats) == (1, ())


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
    assert (claim.name, claim.is_connected) == ("Anna", True)
    table.reception.answer(claim.number, is_allowed=True)
    assert (old.heard[-1], old.is_open, new.state["you"]) == ({"type": "replaced"}, False, 0)
    for each in table, table.killed_and_resumed():
        assert each.hello(key=old.key).refusal == "unknown_key"
        assert each.hello(key=new.key).state["you"] == 0


def test_a_yes_reaches_only_the_asker_that_it_was_meant_for():
    table = Table.open()
    table.begin("Anna", "Bea")
    table.hello("Anna", claim=True)
    (first,) = table.reception.claims
    table.reception.answer(first.number, is_allowed=False)
    second = table.hello("Anna", claim=True)
    table.reception.answer(first.number, is_allowed=True)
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


def test_a_hint_holds_up_nobody_and_is_dropped_once_the_seat_or_the_position_has_changed():
    table = Table.open()
    anna, bea = table.begin("Anna", "Bea")
    anna.tell("hint", at=anna.state["at"]).move()
    bea.tell("hint", at=bea.state["at"]).tell("leave")
    for work, then in table.thoughts:
        then(work())
    assert (len(table.thoughts), anna.last("hint"), bea.last("hint")) == (2, {}, {})
