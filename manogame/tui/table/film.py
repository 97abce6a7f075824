"""A film: scenes that are a function of the time that has passed."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from manogame.storage.settings import Animation
from manogame.tui.art.scene import Scene

FRAME = 0.03  # seconds between the pictures of a motion, on a terminal that keeps up


class Clip(NamedTuple):
    """A stretch of film. `scene_at` takes how much of it has passed, from 0 to 1."""

    scene_at: Callable[[float], Scene]
    seconds: float
    is_motion: bool = True


class Film:
    """Clips in a row. Late ticks drop pictures, and never make it longer."""

    def __init__(self, clips: Sequence[Clip]) -> None:
        self._clips, self._elapsed = list(clips), 0.0

    def advance(self, seconds: float) -> None:
        self._elapsed += seconds
        while len(self._clips) > 1 and self._left <= 0:
            self._elapsed -= self._clips.pop(0).seconds

    @property
    def _left(self) -> float:
        return self._clips[0].seconds - self._elapsed

    @property
    def is_over(self) -> bool:
        return self._left <= 0

    @property
    def pause(self) -> float:
        """The seconds until the picture changes."""
        return min(FRAME, self._left) if self._clips[0].is_motion else self._left

    def scene(self) -> Scene:
        clip = self._clips[0]
        return clip.scene_at(min(self._elapsed / clip.seconds, 1))


def still(scene: Scene, seconds: float) -> Clip:
    return Clip(lambda _way: scene, seconds, is_motion=False)


def paced(clips: Sequence[Clip], animation: Animation, keeps_stills: bool) -> list[Clip]:
    """With animation off, another's move keeps its stills, or nobody could follow it."""
    if animation is Animation.OFF:
        clips = [clip for clip in clips if keeps_stills and not clip.is_motion]
    pace = 1 if animation is Animation.NORMAL else 0.4
    return [clip._replace(seconds=clip.seconds * pace) for clip in clips if clip.seconds]
