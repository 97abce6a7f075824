"""`python -m manogame`."""

import sys

from manogame.cli import main

if __name__ == "__main__":
    sys.exit(main())
