"""What is kept on disk: records, the folder of saved games, and settings."""
