"""Pictures, painted on a canvas. Nothing here needs Textual."""
