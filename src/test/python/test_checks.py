"""The notebook and link checks fail on what they should, and save the same bytes every time."""

import nbformat

import links
import notebooks
from checkout import SETUP, copy_course, write_notebook

NOISE = """
System.out.println("one");
var progress = display("working");
updateDisplay(progress, "");
var widget = new io.github.spencerpark.jupyter.kernel.display.DisplayData("widget");
widget.putData("application/vnd.jupyter.widget-view+json", Map.of("model_id", progress));
getKernelInstance().display(widget);
System.out.println("two");
"""


def test_an_update_saves_the_same_bytes_every_time(tmp_path):
    path = write_notebook(tmp_path / "noisy.ipynb", NOISE, 'var id = display("kept");')
    assert notebooks.check(path, update=True) == []
    first = path.read_bytes()
    assert notebooks.check(path, update=True) == []
    assert path.read_bytes() == first
    printed, displayed = (cell.outputs for cell in nbformat.read(path, as_version=4).cells)
    assert [output.text for output in printed] == ["one\ntwo\n"]
    assert [output.data["text/plain"] for output in displayed] == ["kept"]


def test_a_stale_output_is_shown_as_a_diff(tmp_path):
    path = write_notebook(tmp_path / "stale.ipynb", "1 + 1", "6 * 7")
    assert notebooks.check(path, update=True) == []
    path.write_text(path.read_text().replace("6 * 7", "6 * 9"))
    difference, advice = notebooks.check(path)
    assert difference.startswith("cell 2 (6 * 9) no longer gives its saved output")
    assert difference.split()[-2:] == ["-42", "+54"]
    assert "--update" in advice


def test_red_output_fails_and_is_not_saved(tmp_path):
    path = write_notebook(tmp_path / "red.ipynb", 'System.err.println("careful");', "1 / 0")
    before = path.read_bytes()
    warning, error = notebooks.check(path, update=True)
    assert "wrote to stderr:\n    careful" in warning
    assert "cell 2 (1 / 0) failed" in error
    assert path.read_bytes() == before


def test_controls_that_fail_on_their_first_values_fail_the_check(tmp_path):
    source = 'interact(number("n", 0), n -> 1 / n)'
    path = write_notebook(copy_course(tmp_path) / "live.ipynb", SETUP, source)
    (fault,) = notebooks.check(path, update=True)
    assert "has controls that failed" in fault


def test_a_notebook_of_a_megabyte_fails(tmp_path):
    path = write_notebook(tmp_path / "big.ipynb", 'var id = display("x".repeat(1_000_000));')
    (fault,) = notebooks.check(path, update=True)
    assert "must stay under 1,000,000" in fault


def test_dead_links_are_found(tmp_path):
    lesson = nbformat.v4.new_markdown_cell("## Exercise 1\n[ok](a%20page.md#whats-next) [x](y.md)")
    nbformat.write(nbformat.v4.new_notebook(cells=[lesson]), tmp_path / "lesson.ipynb")
    (tmp_path / "a page.md").write_text(
        "# What's next?\n[ok](lesson.ipynb#Exercise-1) [ok](https://example.org/z) `a[i](code)`\n"
        '[x](lesson.ipynb#Exercise-2) [x](#nowhere) <img src="gone.png">'
    )
    assert list(links.dead_links(tmp_path / "lesson.ipynb")) == ["y.md"]
    dead = list(links.dead_links(tmp_path / "a page.md"))
    assert dead == ["lesson.ipynb#Exercise-2", "#nowhere", "gone.png"]
