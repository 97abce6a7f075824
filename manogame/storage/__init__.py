"""What is kept on disk: records, codes, the folder of saves, links and settings."""
