"""What the other browser tests rely on: trust, themes, widths and reloading are the real ones."""

import nbformat

from checkout import write_notebook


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
