"""Passing the keyboard on, and the private look at a color that may follow."""

from dataclasses import replace

from manogame.engine.cards import Card
from manogame.showing.gnome import Mood
from manogame.showing.privacy import Privacy
from manogame.tui.art.board import BoardScene
from manogame.tui.art.scene import Button, ColorCard, Gnome, Scene
from manogame.tui.keys import NEXT_REPEAT, Key
from manogame.tui.table.stage import Outcome, Stage, TableState
from manogame.words.language import _
from manogame.words.rulebook import color_with_symbol, goal

QUIET = 0.4  # seconds without input before Space counts


class HandOver(Stage):
    """The cover over a seat's secrets. It shows an onlooker's view, so everyone may look.

    After a quiet moment, Space leads to what it `covers`. If there is a way `back`, the keyboard
    stays with the mover, who wants a private look, and Esc returns to where they were.
    """

    def __init__(self, state: TableState, seat: int, covers: Outcome, back: Outcome = None) -> None:
        super().__init__(state)
        self._seat, self._covers, self._back = seat, covers, back
        self._quiet_for, self._is_opening = 0.0, False

    @property
    def _is_awake(self) -> bool:
        return self._is_opening or self._quiet_for >= QUIET

    @property
    def pause(self) -> float | None:
        if self._is_opening:
            return NEXT_REPEAT - self._quiet_for
        return None if self._is_awake else QUIET - self._quiet_for

    def tick(self, seconds: float) -> Outcome:
        self._quiet_for += seconds
        opens = self._is_opening and self._quiet_for >= NEXT_REPEAT
        return self._covers if opens else None

    def other_input(self) -> None:
        self.interrupt()

    def interrupt(self) -> None:
        self._quiet_for, self._is_opening = 0.0, False

    @property
    def _caption(self) -> str:
        return _("private look") if self.client.rules.open_hands else _("show my cards")

    def keys(self) -> list[Key[Outcome]]:
        keys: list[Key[Outcome]] = [Key("space", self._reveal, self._caption)]
        if self._back:
            keys.append(Key("escape", lambda: self._back, _("back")))
        return keys

    def _reveal(self) -> Outcome:
        if self._is_opening or not self._is_awake:
            self.interrupt()
        elif self.state.guard.may_be_held:
            # A keyboard can wait longer than QUIET before its first repeat. See if more follow.
            self._quiet_for, self._is_opening = 0.0, True
        else:
            return self._covers
        return None

    def scene(self) -> Scene:
        view, name = self.client.view(None), self.state.names[self._seat]
        prompt = _("Pass to {name}. Press Space when only you can see.")
        if self._back:
            prompt = _("Look away, everyone! {name}, press Space when only you can see.")
        scene = self.state.between_turns(view)
        if self._seat != view.current or self.privacy is Privacy.COLORS:
            scene = _for_a_look(scene, self._seat, name)
        if not view.has_moved(self._seat):
            scene = replace(scene, footnote=" ".join(goal(view.rules)))
        button = Button("space", _("Space: {action}").format(action=self._caption), self._is_awake)
        return replace(
            scene,
            prompt=prompt.format(name=name),
            aside=_("A bounce is under way.") if view.bounce else scene.aside,
            buttons=(button,),
        )

    def help(self) -> tuple[str, Card | None]:
        text = _(
            "All secrets are covered, so everyone may look. Give the keyboard to {name}, and look "
            "away. Then {name} presses Space."
        )
        return text.format(name=self.state.names[self._seat]), None


class ColorLook(Stage):
    """A private look at one's color, in a game with open hands.

    Space does not end it, or a doubled Space would go on to open the next player's color.
    """

    is_private = True

    def __init__(self, state: TableState, seat: int, then: Outcome) -> None:
        super().__init__(state)
        self._seat, self._then = seat, then

    def keys(self) -> list[Key[Outcome]]:
        captions = {"enter": _("hide"), "escape": "", "c": ""}
        return [Key(name, lambda: self._then, caption) for name, caption in captions.items()]

    def scene(self) -> Scene:
        view, color = self.client.view(None), self.client.view(self._seat).color
        assert color is not None
        name = self.state.names[self._seat]
        scene = Scene(
            view,
            BoardScene(view.visible_board),
            Gnome(Mood.GLAD, ColorCard(color, name)),
            prompt=_("You are {color}. Keep it secret!").format(color=color_with_symbol(color)),
            buttons=(Button("enter", _("Enter: hide it"), on_top=True),),
        )
        return _for_a_look(scene, self._seat, name)


def _for_a_look(scene: Scene, seat: int, name: str) -> Scene:
    """The scene with its heading and the tally's arrow on whoever looks, and not on the mover."""
    heading = _("{name}'s secret").format(name=name)
    return replace(scene, view=replace(scene.view, current=seat), heading=heading)
