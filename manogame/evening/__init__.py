"""The people, their seats and wins; the present match; and each screen's place at it."""
