"""What every front end shows, as data: offers, moments and privacy."""
