import pytest


@pytest.fixture
def opened(open_screen):
    app, lab = open_screen("Ctrl+Shift+L")
    app.listen()
    app.said.clear()
    lab.seed = 1
    return app, lab


@pytest.fixture
def form(opened):
    app, lab = opened
    lab.tabs.setCurrentWidget(lab.strategies)
    return app, lab, lab.strategies
