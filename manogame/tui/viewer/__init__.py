"""What the replay page draws: a frame for each move, and the notes beside the board."""
