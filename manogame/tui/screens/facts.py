from manogame.tui.screens.story import StoryPage

FactsPage = StoryPage
