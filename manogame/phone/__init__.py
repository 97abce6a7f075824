"""The front end for phones: the web page, and the data that a host sends it to draw."""
