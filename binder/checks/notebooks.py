"""Runs notebooks on the Java kernel, and compares their outputs with the saved ones."""

import argparse
import difflib
import json
import os
import re
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellTimeoutError, DeadKernelError
from nbformat import NotebookNode

import saved_form

NOTEBOOKS = Path(__file__).resolve().parents[2] / "notebooks"
SIZE_LIMIT = 1_000_000
CELL_SECONDS = 300
SHOWN_LINES = 20
LINE_WIDTH = 160


def all_notebooks() -> list[Path]:
    return sorted([*NOTEBOOKS.glob("*.ipynb"), *NOTEBOOKS.glob("solutions/*.ipynb")])


def check(path: Path, update: bool = False) -> list[str]:
    """Returns what is wrong with a notebook. With update, saves the outputs of a clean run."""
    try:
        text = path.read_text(encoding="utf-8")
        fresh = saved_form.parse(text)
    except (OSError, ValueError, KeyError) as error:
        return [f"cannot be read as a notebook: {error}"]
    if faults := run(fresh, path.parent):
        return faults
    fresh_text: str = nbformat.writes(fresh) + "\n"
    if update:
        path.write_text(fresh_text, encoding="utf-8")
    elif faults := list(_differences(saved_form.parse(text), fresh)):
        faults.append(f"To save the fresh outputs: binder/check --update {os.path.relpath(path)}")
    if (size := len(fresh_text.encode())) >= SIZE_LIMIT:
        faults.append(f"has {size:,} bytes, and must stay under {SIZE_LIMIT:,}")
    return faults


def run(notebook: NotebookNode, folder: Path) -> list[str]:
    """Gives a notebook fresh outputs in their saved form, and returns those that are red."""
    for _, cell in _code_cells(notebook):
        cell.update(outputs=[], execution_count=None)
    begun: list[int] = []
    client = NotebookClient(
        notebook,
        kernel_name="java",
        timeout=CELL_SECONDS,
        startup_timeout=CELL_SECONDS,
        allow_errors=True,
        store_widget_state=False,
        shutdown_kernel="immediate",
        resources={"metadata": {"path": str(folder)}},
        on_cell_execute=lambda cell, cell_index: begun.append(cell_index),
    )
    try:
        client.execute()
    except CellTimeoutError:
        return [f"{_place(notebook, begun[-1])} did not finish in {CELL_SECONDS} s"]
    except DeadKernelError:
        return [f"{_place(notebook, begun[-1])} killed the kernel"]
    saved_form.normalise(notebook)
    return list(_red_outputs(notebook))


def _code_cells(notebook: NotebookNode) -> list[tuple[int, NotebookNode]]:
    return [(i, cell) for i, cell in enumerate(notebook.cells) if cell.cell_type == "code"]


def _place(notebook: NotebookNode, index: int) -> str:
    first_line = notebook.cells[index].source.strip().partition("\n")[0]
    return f"cell {index + 1} ({first_line[:60]})"


def _red_outputs(notebook: NotebookNode) -> Iterator[str]:
    for index, cell in _code_cells(notebook):
        for output in cell.outputs:
            if output.output_type == "error":
                text = re.sub(r"\x1b\[[0-9;]*m", "", "\n".join(output.traceback))
                yield f"{_place(notebook, index)} failed:\n{_head(text.splitlines())}"
            elif output.get("name") == "stderr":
                lines = output.text.splitlines()
                yield f"{_place(notebook, index)} wrote to stderr:\n{_head(lines)}"
            elif 'class="searchlab-problem"' in output.get("data", {}).get("text/html", ""):
                lines = output.data["text/plain"].splitlines()
                yield f"{_place(notebook, index)} has controls that failed:\n{_head(lines)}"


def _differences(saved: NotebookNode, fresh: NotebookNode) -> Iterator[str]:
    if saved.metadata != fresh.metadata:
        yield "its metadata is not in the saved form"
    for index, cell in _code_cells(fresh):
        before = list(_lines(saved.cells[index].get("outputs", [])))
        after = list(_lines(cell.outputs))
        if before != after:
            diff = list(difflib.unified_diff(before, after, "saved", "fresh", n=1, lineterm=""))
            yield f"{_place(fresh, index)} no longer gives its saved output:\n{_head(diff)}"


def _lines(outputs: list[NotebookNode]) -> Iterator[str]:
    """Outputs as short lines, so that a diff points at the table cell that changed."""
    for output in outputs:
        parts = output.get("data") or {output.get("name", ""): output.get("text", "")}
        for kind, content in sorted(parts.items()):
            yield f"[{output.output_type} {kind}]"
            text = (
                json.dumps(content, sort_keys=True) if kind.endswith("json") else "".join(content)
            )
            for line in re.split(r"\n|(?<=>)(?=<[^/])", text):
                yield from (line[i : i + LINE_WIDTH] for i in range(0, len(line) or 1, LINE_WIDTH))


def _head(lines: list[str]) -> str:
    more = [f"... and {len(lines) - SHOWN_LINES} more lines"] if len(lines) > SHOWN_LINES else []
    return "\n".join(f"    {line}" for line in lines[:SHOWN_LINES] + more)


def _timed_check(path: Path, update: bool) -> tuple[list[str], float]:
    began = time.monotonic()
    return check(path, update), time.monotonic() - began


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--update", action="store_true", help="save the fresh outputs")
    parser.add_argument("paths", nargs="*", type=Path)
    arguments = parser.parse_args()
    paths = arguments.paths or all_notebooks()
    failed = 0
    with ProcessPoolExecutor(min(os.process_cpu_count() or 1, 4)) as pool:
        results = pool.map(partial(_timed_check, update=arguments.update), paths)
        for path, (faults, seconds) in zip(paths, results, strict=True):
            print(f"{'FAILED' if faults else 'ok'} {os.path.relpath(path)} ({seconds:.0f} s)")
            print("".join(f"  {fault}\n" for fault in faults), end="", flush=True)
            failed += bool(faults)
    print(f"notebooks: {len(paths) - failed} passed, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
