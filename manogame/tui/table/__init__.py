"""What happens at the table, stage by stage: input in, a scene out. No Textual here either."""
