"""The form in which a notebook is saved: the same bytes after every run."""

import hashlib
import json
from typing import Any

from nbformat import NotebookNode, from_dict

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"

METADATA = {
    "kernelspec": {"display_name": "Java", "language": "java", "name": "java"},
    "language_info": {
        "codemirror_mode": "java",
        "file_extension": ".jshell",
        "mimetype": "text/x-java-source",
        "name": "Java",
        "pygments_lexer": "java",
    },
}

# The rest of a cell's metadata records how someone last ran or viewed it.
AUTHORED_CELL_METADATA = ("jupyter", "tags")


def parse(text: str) -> NotebookNode:
    """Reads a notebook. A cell keeps its id, and one without gets an id made from its source."""
    document = json.loads(text)
    taken: set[str] = set()
    for cell in document["cells"]:
        cell["source"] = "".join(cell["source"])
        name = cell.get("id") or _digest(cell["source"])
        while name in taken:
            name = _digest(name)
        taken.add(name)
        cell["id"] = name
    document["nbformat_minor"] = 5
    notebook: NotebookNode = from_dict(document)
    return notebook


def normalise(notebook: NotebookNode) -> None:
    """Removes from a notebook that has just run whatever differs from run to run."""
    notebook.metadata = from_dict(METADATA)
    for cell in notebook.cells:
        cell.metadata = {k: v for k, v in cell.metadata.items() if k in AUTHORED_CELL_METADATA}
        if cell.cell_type == "code":
            cell.outputs = _merge_streams([o for o in cell.outputs if _worth_saving(o)])


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:8]


def _worth_saving(output: NotebookNode) -> bool:
    """A widget is dead without its kernel, and a finished progress line is blank."""
    if "data" not in output:
        return True
    return WIDGET_VIEW not in output.data and not all(map(_is_blank, output.data.values()))


def _is_blank(content: Any) -> bool:
    return isinstance(content, str) and not content.strip()


def _merge_streams(outputs: list[NotebookNode]) -> list[NotebookNode]:
    merged: list[NotebookNode] = []
    for output in outputs:
        if output.output_type == "stream" and merged and merged[-1].get("name") == output.name:
            merged[-1].text += output.text
        else:
            merged.append(output)
    return merged
