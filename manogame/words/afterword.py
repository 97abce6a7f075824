"""Another name for `words.story`."""

from manogame.words.story import closing_line, story_lines

__all__ = ["closing_line", "story_lines"]
