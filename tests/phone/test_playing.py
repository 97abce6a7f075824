"""Turns and whole games, by touch in Chromium."""

import re
from random import Random

from manogame.bots.hints import hint
from manogame.engine.moves import Aim
from manogame.review.replay import Replay
from manogame.storage.code import decode_code
from manogame.storage.players import Player
from manogame.words.hints import explain_hint
from manogame.words.story import closing_line
from tests.net.clients import now, settled, until
from tests.phone.browser import LARGE, expect, moves_of, play, prepared_host, seat, view_of
from tests.pictures import HIT, LAST_BALLS, WORKED, seed_rolling

EASY_CARDS = "joker either:YG joker either:GB either:RB either:RY either:RG either:YB"


def any_push(view):
    """One of the color that has the most balls left, so that nobody goes out."""
    pushes = filter(view.would_push, view.legal_moves())
    return max(pushes, key=lambda move: view.balls_left(view.would_push(move)))


def test_two_phones_and_a_gnome_play_a_whole_game_with_a_reload_in_a_bounce(room, open_phone):
    host = room.host(seats=3, seed="moss")
    phones = {
        "Anna": open_phone(host).join("Anna"),
        "Bea": open_phone(host, size=LARGE, language="hu-HU").join("Bea"),
    }
    seat(host, Player("Pip", "normal"))
    luck, meant, reloads = Random(1), [], 0
    while until(lambda: now(host).view(None).current != 2) and not host.place.is_over:
        name = host.place.names[host.place.view(None).current]
        phone, view = phones[name], view_of(host, name)
        move, done = luck.choice(view.legal_moves()), len(moves_of(host))
        if isinstance(move, Aim) and not reloads:
            phone.page.reload()
            reloads += 1
        phone.shows(host)
        phone.play(move, view)
        meant.append(str(move))
        until(lambda done=done: len(moves_of(host)) > done)

    view = host.place.view(None)
    assert reloads == 1
    assert [str(step.move) for step in view.history if step.seat != 2] == meant
    anna, bea, winner = *phones.values(), host.place.names[view.winner]
    expect(anna["#winner"]).to_have_text(f"{winner} wins!")
    expect(bea["#winner"]).to_have_text(f"{winner} nyert!")
    for name, color in zip(host.place.names, view.colors, strict=True):
        expect(anna[f"#owners .card.{color.letter} b"]).to_have_text(name)
    expect(anna["#closing"]).to_have_text(closing_line(Replay(host.place.record), host.place.names))
    assert list(decode_code(anna["#code"].text_content()).moves) == moves_of(host)
    assert not anna.page.evaluate("isSecureContext")


def test_a_ball_is_pushed_by_its_second_tap_and_a_wrong_one_says_why(against_bea):
    host, anna = against_bea(WORKED, "side:RG joker")
    anna.tap("a1")
    anna.says("Tap a card first")
    anna.tap(0, "e1", "e1")
    expect(anna["#speaker .worried"]).to_be_visible()
    anna.tap("a1", "b1")
    anna.says("Tap again to push the green ball.")
    assert moves_of(host) == []
    anna.tap("b1", "b1", "b1")
    anna.shows(host, 1)
    assert moves_of(host) == ["side:RG b1"]
    expect(anna.hole("b1").locator(".ghost.G")).to_be_visible()
    expect(anna.page.get_by_role("img", name="Pushed: 1 green.")).to_be_visible()
    expect(anna["#heading"]).to_have_text("Bea's turn")
    anna.tap("a1")
    anna.says("Not yet! Bea is playing now.")


def test_a_bounce_shows_its_chances_flies_and_offers_three_pictures(against_bea):
    host, anna = against_bea(WORKED, "bounce joker", seed=seed_rolling(HIT))
    anna.tap(0, "a1", "a1")
    anna.shows(host, 1)
    anna.tap("c2")
    expect(anna.hole("c2")).to_have_attribute("aria-pressed", "true")
    expect(anna["#prompt .chip"]).to_have_count(4)
    expect(anna[".hole"].filter(has_text="%")).to_have_attribute("name", "c2")
    expect(anna.hole("c1").locator("i")).not_to_have_count(0)
    anna.animate_at(0)
    anna.tap("c2")
    expect(anna[".flying"]).to_be_visible()
    anna.animate_at(50)
    expect(anna[".choice"]).to_have_text(["Push", "Try again", "Stay"])
    anna.tap("b2", "b2")
    anna.shows(host, 3)
    assert moves_of(host) == ["bounce a1", "aim c2", "push b2"]


def test_cards_that_cannot_be_played_say_why_and_are_swapped(against_bea):
    host, anna = against_bea(LAST_BALLS, "side:RG diagonal:RG")
    anna.says("Neither card can be played.")
    anna.tap(0)
    anna.says("No red ball lies beside a green one.")
    anna.tap(2, 2)
    anna.shows(host, 1)
    assert moves_of(host) == ["swap"]


def test_with_the_bulb_let_go_a_page_shows_the_same_whatever_its_color_is(room, open_phone):
    """Two tables differ only in Anna's color. At one she takes a hint, at the other she taps it."""

    def table(colors):
        host = prepared_host(room, WORKED, EASY_CARDS, colors=colors)
        anna = open_phone(host).join("Anna")
        seat(host, "Bea")
        anna.shows(host)
        return host, anna

    def looks(phone):
        html = phone["#table"].inner_html().replace(" Hold the bulb to see why.", "")
        return re.sub(r' (style|tabindex)="[^"]*"', "", html), phone.page.title()

    tables = [table("RB"), table("GB")]
    for turn in range(3):
        (host, asking), (_other, tapping) = tables[:: -1 if turn % 2 else 1]
        advice = hint(view := view_of(host, "Anna"))
        with asking.holding("#hint"):
            asking.says(explain_hint(advice, ["Anna", "Bea"]))
        asking.says("Hold the bulb")
        tapping.pick(advice.move, view)
        assert looks(asking) == looks(tapping)
        move = any_push(view)
        for each, phone in tables:
            phone.play(move, view)
            phone.shows(each, 2 * turn + 1)
        move = any_push(now(host).private_view())
        for each, phone in tables:
            play(each, move)
            phone.shows(each)


def test_a_hint_leaves_the_last_tap_to_the_player_and_never_skips_a_warning(against_bea):
    host, anna = against_bea(LAST_BALLS, "either:YB either:YB")
    advice = hint(view_of(host, "Anna"))
    with anna.holding("#hint"):
        anna.says(explain_hint(advice, ["Anna", "Bea"]))
        anna[".hole[aria-pressed=true]"].dispatch_event("click")
    anna.says("That is the last")
    assert settled(host).view(None).history.last is None
    anna.tap(anna[".hole[aria-pressed=true]"].get_attribute("name"))
    anna.shows(host, 1)
    assert moves_of(host) == [str(advice.move)]


def test_the_color_card_shows_only_while_it_is_held(against_bea):
    _host, anna = against_bea(WORKED, "joker joker")
    expect(anna[".color-card"]).to_have_count(0)
    with anna.holding("#color"):
        expect(anna[".color-card"]).to_have_text("red")
    expect(anna[".color-card"]).to_have_count(0)
    expect(anna["#players .card, #players .owns"]).to_have_count(0)


def test_open_hands_show_every_card_and_no_color(against_bea):
    _host, anna = against_bea(WORKED, "joker joker bounce lonely", open_hands=True)
    bea = anna["#players li"].last
    for card in "Bounce", "Lonely ball":
        expect(bea.get_by_role("img", name=card)).to_be_visible()
    expect(anna[".color-card, #players .owns"]).to_have_count(0)


def test_face_up_a_child_sees_hats_a_warning_gnome_and_no_command(against_bea):
    host, anna = against_bea(LAST_BALLS, "joker joker", face_up=True)
    expect(anna['.hole:has([href="#hat"])']).to_have_attribute("name", "a1")
    expect(anna["#color"]).to_have_text("red")
    expect(anna[".hole:has(.sights)"]).to_have_attribute("name", "e5")
    expect(anna["#players .chip"]).to_have_count(0)
    anna.tap(0, "a1", "a1", "a1")
    expect(anna["#speaker .hiding"]).to_be_visible()
    assert settled(host).view(None).history.last is None
    anna.tap("e5", "e5")
    expect(anna["#winner"]).to_have_text("Anna wins!")
    expect(anna["#code"]).to_be_hidden()


def test_face_up_ones_own_last_ball_has_a_button_of_its_own(against_bea):
    _host, anna = against_bea(LAST_BALLS, "joker joker", face_up=True)
    anna.tap(0, "a1")
    anna["#insist"].tap()
    expect(anna["#winner"]).to_have_text("Bea wins!")


def test_a_page_that_is_behind_keeps_to_the_movers_name_and_then_skips(room, open_phone):
    host = prepared_host(room, WORKED, EASY_CARDS)
    watcher, frames = open_phone(host), []
    watcher.page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda it: frames.append(it))
    )
    watcher["#watch"].tap()
    seat(host, "Anna", "Bea")
    watcher.shows(host)
    watcher.page.evaluate("""window.heard = new Set();
        new MutationObserver(() => heard.add(heading.textContent + ": " + speech.innerText.trim()))
          .observe(speech, { childList: true, subtree: true })""")
    watcher.animate_at(0)
    play(host, "joker b1", "joker e1")
    watcher.animate_at(50)
    watcher.shows(host)
    assert "Bea's turn: Bea plays Joker." in watcher.page.evaluate("[...heard]")
    watcher.page.evaluate("heard.clear()")
    watcher.animate_at(0)
    for _turn in range(4):
        play(host, any_push(now(host).private_view()))
    until(lambda: watcher.page.title() and any('"played":6' in frame for frame in frames))
    watcher.animate_at(50)
    watcher.shows(host)
    assert sum(" pushes " in line for line in watcher.page.evaluate("[...heard]")) == 1


def test_nothing_tells_whose_a_last_ball_is_before_the_card_turns(room, open_phone):
    def while_it_trembles(colors):
        host = prepared_host(room, LAST_BALLS, "joker joker", colors=colors)
        anna = open_phone(host).join("Anna")
        seat(host, "Bea")
        anna.shows(host)
        anna.animate_at(0)
        anna.tap(0, "e5", "e5")
        expect(anna[".call"]).to_have_text("Everyone, look!")
        return anna["#table"].inner_html(), anna.page.title()

    assert while_it_trembles("RB") == while_it_trembles("RG")


def test_the_end_stays_after_a_rematch_whose_book_has_the_score_and_the_last_code(against_bea):
    host, anna = against_bea(LAST_BALLS, "joker joker")
    anna.tap(0, "e5", "e5")
    expect(anna["#end .score li"]).to_have_text(["Anna 1", "Bea 0"])
    anna["summary"].tap()
    anna["#copy"].tap()
    expect(anna["#copy"]).to_have_text("Copied!")
    code = now(host).code
    anna.animate_at(0)
    host.deal()
    expect(anna["#go-on"]).to_be_visible()
    expect(anna["#winner"]).to_be_visible()
    anna["#go-on"].tap()
    anna.shows(host)
    expect(anna["#players bdi"]).to_have_text(["Bea", "Anna"])
    expect(anna["#players .you bdi"]).to_have_text("Anna")
    anna["header [data-opens]"].tap()
    anna["nav [data-opens=evening]"].tap()
    expect(anna["#evening li"]).to_have_text(["Anna 1", "Bea 0"])
    expect(anna["#evening #code"]).to_have_text(code)
