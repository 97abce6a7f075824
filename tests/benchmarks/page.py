"""The size of the phone's page as it is sent: `python -m tests.benchmarks.page`."""

from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

from manogame.match.setup import Setup
from manogame.net.host import Host
from manogame.net.page import STATIC


def fetch(url, **headers):
    """The response to a GET, with its `body` as it was sent."""
    parts = urlsplit(url)
    with closing(HTTPConnection(parts.netloc, timeout=30)) as connection:
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request("GET", parts.path, headers=named)
        response = connection.getresponse()
        response.body = response.read()
    return response


def page_size(link):
    """In bytes with the headers, for a browser that asks for gzip as all do. The art is inline."""
    files = [*STATIC.glob("*.js"), *STATIC.glob("*.css"), STATIC / "icon.svg"]
    urls = [link, *(f"{link}/page/{path.name}" for path in files)]
    responses = [fetch(url, Accept_Encoding="gzip") for url in urls]
    assert {response.status for response in responses} == {200}
    return sum(len(response.body) + len(bytes(response.headers)) for response in responses)


def report(link):
    print(f"the page, everything included: {page_size(link) / 1000:.1f} kB as sent")


if __name__ == "__main__":
    with closing(Host.open(Setup(()), bind="127.0.0.1", port=0)) as host:
        report(host.link)
