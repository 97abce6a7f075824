"""The Textual app."""

import os

# Textual reads this as it is imported. In kitty's keyboard mode, Ctrl+C does nothing on a Cyrillic
# layout, and text from an input method is lost.
os.environ["TEXTUAL_DISABLE_KITTY_KEY"] = "1"
os.environ["TEXTUAL_SMOOTH_SCROLL"] = "0"  # or it leaves the mouse reporting in pixels
