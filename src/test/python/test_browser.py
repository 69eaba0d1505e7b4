"""The page itself: trust, themes, widths and reloading are real, and a huge output is light."""

import nbformat

from checkout import SETUP, write_notebook


def test_a_script_runs_only_in_a_trusted_notebook(lab):
    path = write_notebook(lab.notebooks / "trust.ipynb", "")
    notebook = nbformat.read(path, as_version=4)
    html = "<b>saved</b><script>window.scriptRan = true</script>"
    notebook.cells[0].outputs = [nbformat.v4.new_output("display_data", {"text/html": html})]
    nbformat.write(notebook, path)
    for trusted in (True, False):
        lab.open(path.name, trusted=trusted, kernel=False)
        lab.wait_for_text("saved", cell=0)
        assert lab.script("return !!window.scriptRan") == trusted
        assert lab.server.request("/api/kernels") == []


def test_the_kernel_outlives_a_reload(lab):
    lab.new("int runs = 0;", "++runs", "1 / 0", dark=True, width=800)
    assert lab.script("return [innerWidth, document.body.dataset.jpThemeLight]") == [800, "false"]
    lab.run_all()
    assert lab.text(1) == "1"
    assert "by zero" in "".join(lab.red_outputs())
    lab.reload()
    assert lab.run(1) == "2"


def test_the_page_answers_after_showing_a_trace_of_a_million_rows(lab):
    counting = "Problem.of(1, n -> List.of(n + 1), n -> n == 1_000_000)"
    trace = f"var trace = Trace.of(BREADTH_FIRST, {counting});\ntrace"
    lab.new(SETUP, trace, "Show.player(trace)", "6 * 7")
    lab.run_all()
    assert "1,000,000 rows in all" in lab.text(1)
    assert len(lab.find_all("tr", 1)) < 30
    assert len(lab.find_all("*", 2)) < 5000
    assert lab.text(3) == "42"
    assert lab.red_outputs() == []
