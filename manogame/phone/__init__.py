"""The front end for phones: a view in, what the page draws out, and the page's files."""
