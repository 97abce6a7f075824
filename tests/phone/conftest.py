import pytest

from tests.net.conftest import room  # noqa: F401


@pytest.fixture(scope="package")
def browser():
    from tests.phone.browser import chromium

    with chromium() as browser:
        yield browser


@pytest.fixture
def open_phone(browser, room):  # noqa: F811
    """Opens a host's link on a new phone, or in a tab `beside` another. No page may complain."""
    from tests.phone.browser import Phone, phone_context

    phones = []

    def open_phone(host, beside=None, link=None, **device):
        context = beside.page.context if beside else room.keep(phone_context(browser, **device))
        phones.append(Phone(context, host, link=link))
        return phones[-1]

    yield open_phone
    assert [complaint for phone in phones for complaint in phone.complaints] == []


@pytest.fixture
def against_bea(room, open_phone):  # noqa: F811
    """Anna's phone on the first turn of a prepared game. Bea sits at the host's keyboard."""
    from tests.phone.browser import prepared_host, seat

    def against_bea(picture, cards, device=None, **choices):
        host = prepared_host(room, picture, cards, **choices)
        anna = open_phone(host, **device or {}).join("Anna")
        seat(host, "Bea")
        anna.shows(host)
        return host, anna

    return against_bea
