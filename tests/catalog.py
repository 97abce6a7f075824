"""Keeps the translations in step with the source: `python -m tests.catalog [LANGUAGE]`.

It updates and compiles every catalog, or just that of LANGUAGE, which it starts if there is none.
The same messages always give the same bytes.
"""

import argparse
import ast
from io import BytesIO
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from manogame.phone.page import LABEL
from manogame.words.language import DOMAIN, LOCALE_FOLDER

PACKAGE = Path(__file__).parent.parent / "manogame"
_KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}

# Those of click's own messages that our commands can reach. A pair has a plural.
SAID_BY_CLICK = [
    "Usage:",
    "OPTIONS",
    "Options",
    "Commands",
    "No such command {name!r}.",
    "No such option {name!r}.",
    "Option {name!r} does not take a value.",
    "Invalid value for {param_hint}: {message}",
    ("Did you mean {possibility}?", "(Did you mean one of: {possibilities}?)"),
    ("Got unexpected extra argument ({args})", "Got unexpected extra arguments ({args})"),
    ("Option {name!r} requires an argument.", "Option {name!r} requires {nargs} arguments."),
    ("{value!r} is not {choice}.", "{value!r} is not one of {choices}."),
]


class _Undated(Catalog):
    """Babel's own header has the time, its version, and a made-up translator."""

    @property
    def mime_headers(self):
        return [
            ("Project-Id-Version", DOMAIN),
            ("Language", str(self.locale)),
            ("Plural-Forms", self.plural_forms),
            ("MIME-Version", "1.0"),
            ("Content-Type", "text/plain; charset=utf-8"),
            ("Content-Transfer-Encoding", "8bit\n"),
        ]

    @mime_headers.setter
    def mime_headers(self, headers):
        Catalog.mime_headers.fset(self, headers)


def po_file(language: str) -> Path:
    return LOCALE_FOLDER / language / "LC_MESSAGES" / f"{DOMAIN}.po"


def languages() -> list[str]:
    return sorted(path.parts[-3] for path in LOCALE_FOLDER.glob(f"*/LC_MESSAGES/{DOMAIN}.po"))


def extract() -> Catalog:
    """Every message in the source, with the files that use it."""
    template = Catalog()
    for name in sorted(path.relative_to(PACKAGE).as_posix() for path in PACKAGE.rglob("*.py")):
        for _line, text, _notes, context in extract_from_file("python", PACKAGE / name, _KEYWORDS):
            template.add(text, locations=[(name, None)], context=context)
        if name == "cli/commands.py":
            for text in *_help_texts(PACKAGE / name), *SAID_BY_CLICK:
                template.add(text, locations=[(name, None)])
    for page in sorted(PACKAGE.rglob("*.html")):
        for text in LABEL.findall(page.read_text("utf-8")):
            template.add(text, locations=[(page.relative_to(PACKAGE).as_posix(), None)])
    return template


def _help_texts(file: Path) -> list[str]:
    """Each paragraph of the docstrings that click shows as help."""
    return [
        " ".join(paragraph.split())
        for node in ast.parse(file.read_bytes()).body
        for decorator in getattr(node, "decorator_list", ())
        if ast.unparse(decorator).startswith(("click.group", "program.command"))
        for paragraph in ast.get_docstring(node).split("\n\n")
    ]


def read(language: str) -> Catalog:
    """The language's catalog as it is on disk, or else an empty one."""
    catalog = _Undated(language, header_comment="", fuzzy=False)
    if po_file(language).exists():
        written = read_po(BytesIO(po_file(language).read_bytes()), abort_invalid=True)
        catalog.header_comment = written.header_comment
        catalog.mime_headers = [("Plural-Forms", written.plural_forms)]
        for message in messages(written):
            catalog[message.id] = message
    return catalog


def compiled(catalog: Catalog) -> bytes:
    output = BytesIO()
    write_mo(output, catalog)
    return output.getvalue()


def messages(catalog: Catalog) -> list[Message]:
    """All but the header."""
    return [message for message in catalog if message.id]


def forms(text: str | tuple[str, ...] | list[str]) -> tuple[str, ...]:
    """The plural forms of a message's id or translation. Most have only one."""
    return (text,) if isinstance(text, str) else tuple(text or [""])


def unfinished(catalog: Catalog) -> list[str]:
    """The messages that are untranslated or fuzzy, and so would be shown in English."""
    return [
        forms(message.id)[0]
        for message in messages(catalog)
        if message.fuzzy or not all(forms(message.string))
    ]


def update(language: str, template: Catalog) -> Catalog:
    """Add what is new, drop what is gone, and write both files."""
    catalog = read(language)
    catalog.update(template)
    for message in catalog:
        message.flags.discard("python-format")  # Babel takes the "% c" of "5% chance" for one
    path = po_file(language)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalog, width=100, ignore_obsolete=True, include_lineno=False)
    path.with_suffix(".mo").write_bytes(compiled(catalog))
    return catalog


def language_code(code: str) -> str:
    try:
        return str(Locale.parse(code))
    except UnknownLocaleError as error:
        raise ValueError(code) from error


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m tests.catalog", description=__doc__)
    parser.add_argument("language", nargs="?", type=language_code, help="a code, such as de")
    chosen, template = parser.parse_args(arguments).language, extract()
    for language in [chosen] if chosen else languages():
        left = unfinished(update(language, template))
        print(f"{po_file(language)}: {len(left)} of {len(template)} messages left to translate")
        for text in left:
            print(f"  {text}")


if __name__ == "__main__":
    main()
