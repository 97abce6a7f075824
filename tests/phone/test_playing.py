"""Turns, games and evenings, by touch in Chromium."""

import re
from itertools import takewhile
from random import Random

from manogame.bots.hints import hint
from manogame.engine.board import hole_at, hole_name, holes_in
from manogame.engine.evidence import push_chance, within_reach
from manogame.review.replay import Replay
from manogame.words.narration import explain_hint
from manogame.words.story import closing_line, tell_finale
from tests.net.clients import until
from tests.phone.browser import FAST, Table
from tests.pictures import HIT, LAST_BALLS, WORKED, seed_rolling

EASY_CARDS = "joker either:YG joker either:GB either:RB either:RY either:RG either:YB"
NAMES = ["Anna", "Bea"]


def holes(phone, selector):
    return phone.run(f"shown({selector!r}).map((each) => each.closest('.hole').name)")


def labels(phone, selector):
    return phone.run(f"shown({selector!r}).map((each) => each.ariaLabel)")


def any_push(view):
    """One of the color that has the most balls left, so that nobody goes out."""
    pushes = filter(view.would_push, view.legal_moves())
    return max(pushes, key=lambda move: view.balls_left(view.would_push(move)))


def test_a_phone_plays_a_whole_game_with_a_gnome(room, open_phone):
    table = Table(room, room.host(seats=2, seed="moss"))
    anna = open_phone(table.link, language="hu-HU").join("Anna")
    table.do("add", "Pip", "normal")
    luck, meant = Random(1), []
    while until(lambda: not table.evening.is_gnomes_turn) and table.evening.is_playing:
        view, done = table.movers_view, len(table.moves)
        meant.append(move := luck.choice(view.legal_moves()))
        anna.shows(table)
        anna.play(move, view)
        until(lambda done=done: len(table.moves) > done)
    view, names = table.evening.view(None), table.client.names
    assert [step.move for step in view.history if step.seat == 0] == meant
    anna.sees("#winner", f"{names[view.winner]} nyert!")
    assert [anna.texts(f"#owners .{it.letter} b") for it in view.colors] == [["Anna"], ["Pip"]]
    assert not anna.run("isSecureContext")


def test_a_ball_is_pushed_by_its_second_tap_and_a_wrong_one_says_why(against_bea):
    table, anna = against_bea(WORKED, "side:RG joker bounce lonely", open_hands=True)
    assert labels(anna, "#players li:last-child .card") == ["Bounce", "Lonely ball"]
    assert not anna.texts(".color-card, #players .owns")
    anna.tap("a1")
    anna.says("Tap a card first")
    anna.tap(0, "e1", "e1")
    anna.sees("#speaker .worried")
    anna.tap("a1", "b1")
    anna.says("Tap again to push the green ball.")
    assert table.moves == []
    anna.tap("b1")
    anna.shows(table, 1)
    assert table.moves == ["side:RG b1"]
    assert holes(anna, ".ghost.G") == ["b1"]
    assert labels(anna, ".pushed") == ["Pushed: 1 green.", "No push yet."]
    anna.tap("a1")
    anna.says("Not yet! Bea is playing now.")


def test_a_throw_shows_one_number_and_the_balls_in_reach(against_bea):
    table, anna = against_bea(WORKED, "bounce joker", seed=seed_rolling(HIT))
    anna.tap(0, "a1", "a1")
    anna.shows(table, 1)
    anna.tap("c1")
    view, aim = table.movers_view, hole_at(2, 0)
    assert anna.texts("#board") == [f"{push_chance(view, aim)}%"]
    assert holes(anna, ".target") == ["c1"]
    assert holes(anna, ".bright") == [hole_name(it) for it in holes_in(within_reach(view, aim))]
    anna.animate_at(0)
    anna.tap("c1")
    anna.sees(".flying")
    anna.animate_at(FAST)
    anna.shows(table, 2)
    assert anna.texts(".choice") == ["Push", "Try again", "Stay"]
    anna.tap(1)
    anna.says("this landing is lost")
    assert holes(anna, ".target")


def test_cards_that_cannot_be_played_say_why_and_are_swapped(against_bea):
    table, anna = against_bea(LAST_BALLS, "side:RG diagonal:RG")
    anna.says("Neither card can be played.")
    anna.tap(0)
    anna.says("No red ball lies beside a green one.")
    anna.tap(2, 2)
    assert until(lambda: table.moves) == ["swap"]


def test_a_secret_shows_only_while_its_button_is_held(against_bea):
    table, anna = against_bea(LAST_BALLS, "either:YB either:YB")
    reason = explain_hint(hint(table.movers_view), NAMES)
    anna.animate_at(0)  # no press is long enough
    for button in "#color", "#hint", "#hint":
        with anna.holding(button):
            assert not anna.texts(".color-card")
            assert reason not in anna.texts("#prompt")[0]
        anna.says("Hold the bulb" if button == "#hint" else "")
    anna.animate_at(FAST)
    with anna.holding("#color"):
        anna.sees(".color-card", "red")
    with anna.holding("#hint"):
        anna.says(reason)
        anna.run("shown('#no-guess')[0].click()")  # the reason covers the warning
    anna.says("That is the last")
    assert not anna.texts(".color-card, #players .card, #players .owns, .busy")
    anna.tap("#no-guess")
    assert until(lambda: table.moves)


def test_a_page_looks_the_same_whatever_its_color_is_and_whoever_took_a_hint(room, open_phone):
    def sit_down(colors):
        table = Table.prepared(room, WORKED, EASY_CARDS, colors=colors)
        anna = open_phone(table.link).join("Anna")
        table.seat("Bea")
        anna.shows(table)
        return table, anna

    def looks(phone):
        html = phone.run("table.innerHTML + document.title")
        html = re.sub(r'(id="whisper"[^>]*>)[^<]*| Hold the bulb to see why\.', r"\1", html)
        return re.sub(r' (style|tabindex)="[^"]*"', "", html)

    (table, asking), (_other, tapping) = sit_down("RB"), sit_down("GB")
    asking.tap("#hint")
    asking.says("Hold the bulb")
    tapping.pick(hint(table.movers_view).move, table.movers_view)
    assert looks(asking) == looks(tapping)


def test_nothing_tells_whose_a_last_ball_is_before_the_card_turns(against_bea):
    def until_the_card_turns(colors):
        _table, anna = against_bea(LAST_BALLS, "joker joker", colors=colors)
        anna.run("""{
          window.drawn = [];
          const note = () => drawn.push(stage.innerHTML + heading.innerHTML + speech.innerHTML);
          new MutationObserver(note).observe(spotlight, { childList: true });
        }""")
        anna.tap(0, "e5", "#nobodys")
        anna.sees(".ghost, #winner")
        return list(takewhile(lambda html: "color-card" not in html, anna.run("drawn")))

    drawn = until_the_card_turns("RB")
    for shown in "card joker", "Everyone, look!", "card back":
        assert shown in "".join(drawn)
    assert drawn == until_the_card_turns("RG")


def test_a_last_ball_is_pushed_by_a_guess_and_never_by_a_second_tap(room, open_phone):
    table = Table.prepared(room, LAST_BALLS, "joker joker", colors="RBG")
    anna = open_phone(table.link).join("Anna")
    table.seat("Bea", "Cili")
    anna.tap(0, "a1", "a1")
    anna.says("That is your own last ball!")
    assert holes(anna, ".alarming") == ["a1"]
    anna.tap("#step-back", "a5", "a5")
    anna.says("That is the last green ball! Whose is it?")
    assert holes(anna, ".alarming") == ["a5"]
    assert anna.texts("#guess button") == ["Bea", "Cili", "Nobody's", "No guess", "Back"]
    assert len(anna.texts(".pushed")) == 3
    assert table.moves == []
    anna.tap("#rivals button:last-child")
    anna.says("Cili was green, and is out. Anna guessed right!")
    assert table.evening.guesses == {0: 2}


def test_face_up_a_child_sees_her_hats_and_the_movers_gnome(against_bea):
    table, anna = against_bea(LAST_BALLS, "joker joker joker lonely", face_up=True)
    anna.sees("#speaker .gnome.R")
    assert anna.texts("#color") == ["red"]
    assert not anna.texts("#players .chip")
    anna.tap(0)
    assert holes(anna, ".sights") == ["e5"]
    anna.tap("e1", "e1")
    anna.shows(table, 1)
    anna.sees("#speaker .gnome.B")
    assert holes(anna, '.ball:has([href="#hat"])') == ["a1"]
    table.play("joker a5")
    anna.shows(table)
    anna.tap(0, "a1", "a1", "a1")
    anna.sees("#speaker .hiding")
    assert len(table.moves) == 2
    anna.tap("#insist")
    anna.sees("#winner", "Bea wins!")


def test_a_page_that_is_behind_keeps_to_the_movers_name_and_then_skips(room, open_phone):
    def hears(turns):
        watcher.run("heard.clear()")
        watcher.animate_at(0)
        for _turn in range(turns):
            table.play(any_push(table.movers_view))
        until(lambda: watcher.run("window.played") == len(table.moves))
        watcher.animate_at(FAST)
        watcher.shows(table)
        return [line for line in watcher.run("[...heard]") if " pushes " in line]

    table = Table.prepared(room, WORKED, EASY_CARDS)
    watcher = open_phone(table.link)
    watcher.tap("#watch")
    table.seat(*NAMES)
    watcher.shows(table)
    watcher.run("""{
      window.heard = new Set();
      new MutationObserver(() => heard.add(`${heading.textContent}: ${speech.innerText.trim()}`))
        .observe(speech, { childList: true, subtree: true });
      const parse = JSON.parse;
      JSON.parse = (text) => ((window.played = parse(text).steps?.length ?? played), parse(text));
    }""")
    assert hears(2)[1].startswith("Bea's turn: Bea pushes")
    assert len(hears(4)) == 1


def test_a_phone_misses_no_end_and_no_finale_even_if_it_was_locked(against_bea, open_phone):
    def anna_wins():
        table.play("joker e5" if table.client.names[0] == "Anna" else "joker a1", guess="nobody")

    table, anna = against_bea(LAST_BALLS, "joker joker")
    anna_wins()
    anna.sees("#closing", closing_line(Replay.of_client(table.client), table.client.names))
    assert anna.texts("#end .score li") == ["Anna 1", "Bea 0"]
    assert not anna.texts("#code")
    anna.tap("summary")
    anna.sees("#code", table.evening.games[0].code)
    table.do("deal")
    anna.shows(table)  # the end goes by itself, once there was time to read it
    assert anna.texts("#players bdi") == ["Bea", "Anna"]
    assert labels(anna, "#players .you .wins") == ["Wins: 1"]
    assert anna.texts("#goal span") == ["3 wins make a champion"]

    anna.put_away()
    for _game in range(2):
        anna_wins()
        table.do("deal")
    finale = tell_finale(table.evening.finale)
    anna.open(table.link, speed=0)
    anna.sees("#winner", "Anna wins!")
    assert anna.run("code.textContent") == table.evening.finale.games[-1].code
    assert not anna.texts("[data-opens=log]")
    anna.tap("#go-on")
    anna.sees("#winner", "Anna is the champion of the evening!")
    assert anna.texts("#games li") == ["".join(row) for row in finale.rows]
    assert anna.texts("#awards li") == finale.awards != []
    anna.tap("#go-on")
    anna.shows(table)
    anna.open(table.link, speed=0).shows(table)
    assert not anna.texts(".wins")
    open_phone(table.link, speed=0).join("Cili").screen_is("table")
