import pytest

from tests.net.conftest import room  # noqa: F401


@pytest.fixture(scope="package")
def browser():
    from tests.phone.browser import chromium

    with chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def spare_phones(browser):
    """Tests take turns with the same few tabs, since opening one costs more than most tests."""
    return []


@pytest.fixture
def open_phone(browser, spare_phones, room):  # noqa: F811
    """Opens a link on a phone, or in a new tab of a `device`. No page may complain."""
    from tests.phone.browser import Phone, new_device

    borrowed, new = [], []

    def open_phone(link, device=None, **options):
        is_spare = spare_phones and not device
        phone = spare_phones.pop() if is_spare else Phone(device or new_device(browser))
        (new if device else borrowed).append(phone)
        phone.complaints.clear()
        return phone.open(link, **options)

    yield open_phone
    for phone in new:
        phone.page.close()
    for phone in borrowed:
        phone.forget()
    spare_phones.extend(reversed(borrowed))
    assert [complaint for phone in borrowed + new for complaint in phone.complaints] == []


@pytest.fixture
def phone(open_phone):
    """A phone with no page open yet."""
    return open_phone("about:blank")


@pytest.fixture
def against_bea(room, open_phone):  # noqa: F811
    """Anna's phone on the first turn of a prepared game. Bea sits at the host's keyboard."""
    from tests.phone.browser import Table

    def against_bea(picture, cards, phone=None, **choices):
        table = Table.prepared(room, picture, cards, **choices)
        anna = open_phone(table.link, **phone or {}).join("Anna")
        table.seat("Bea")
        anna.shows(table)
        return table, anna

    return against_bea
