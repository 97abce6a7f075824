"""The game at one screen, as stages that take input and give a scene. It does not use Textual."""
