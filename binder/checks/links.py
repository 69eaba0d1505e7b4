"""Finds relative links, in the docs and the notebooks' prose, that lead nowhere."""

import re
import sys
from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

import mistune

import saved_form

ROOT = Path(__file__).resolve().parents[2]
PAGES = ("*.md", "data/**/*.md", "docs/**/*.md", "notebooks/*.ipynb", "notebooks/solutions/*.ipynb")


class Page(HTMLParser):
    """The links and anchors of a Markdown file or a notebook."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.links: list[str] = []
        self.anchors: set[str] = set()
        self._is_notebook = path.suffix == ".ipynb"
        self._text = ""
        text = path.read_text(encoding="utf-8")
        if self._is_notebook:
            cells = saved_form.parse(text).cells
            text = "\n\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
        self.feed(str(mistune.html(text)))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.links += [value for name, value in attrs if value and name in ("href", "src")]
        self.anchors |= {value for name, value in attrs if value and name in ("id", "name")}
        if re.fullmatch("h[1-6]", tag):
            self._text = ""

    def handle_data(self, data: str) -> None:
        self._text += data

    def handle_endtag(self, tag: str) -> None:
        if re.fullmatch("h[1-6]", tag):
            # Jupyter keeps a heading's case and punctuation in its anchor; GitHub drops them.
            title = self._text if self._is_notebook else re.sub(r"[^\w -]", "", self._text.lower())
            self.anchors.add(title.replace(" ", "-"))


def dead_links(path: Path) -> Iterator[str]:
    for link in Page(path).links:
        url = urlsplit(link)
        if url.scheme or url.netloc:
            continue
        target = path.parent / unquote(url.path) if url.path else path
        names_heading = url.fragment and target.suffix in (".md", ".ipynb")
        if not target.exists() or (
            names_heading and unquote(url.fragment) not in Page(target).anchors
        ):
            yield link


def main() -> int:
    pages = sorted(path for pattern in PAGES for path in ROOT.glob(pattern))
    dead = [(path, link) for path in pages for link in dead_links(path)]
    for path, link in dead:
        print(f"{path.relative_to(ROOT)}: the link to {link} leads nowhere")
    return 1 if dead else 0


if __name__ == "__main__":
    sys.exit(main())
