"""Turns and whole games, by touch in Chromium."""

import re
from random import Random

from manogame.bots.hints import hint
from manogame.engine.moves import Aim
from manogame.storage.code import decode_code
from manogame.storage.players import Player
from manogame.words.hints import explain_hint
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
