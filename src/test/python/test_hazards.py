"""Ways to break a kernel. Each is prevented, or behaves as docs/troubleshooting.md says.

Floods of printing and values that cannot be shown are in test_live_kernel.py.
"""

import re

import pytest

from kernel import Kernel, KernelDiedError


def assert_alive(kernel):
    assert kernel.run("6 * 7", timeout=30).text == "42"


def test_an_error_shows_nothing_of_the_kernels_own_log(shared_kernel):
    reply = shared_kernel.attempt("int n = true;")
    assert "incompatible types" in reply.error
    assert reply.stderr == ""


def test_a_failing_renderer_is_an_error_in_its_cell(shared_kernel):
    shared_kernel.run("""
        record Odd() {}
        getKernelInstance().getRenderer().createRegistration(Odd.class)
            .register((value, context) -> { throw new AssertionError("no picture"); });
        """)
    assert "no picture" in shared_kernel.attempt("new Odd()").error
    assert_alive(shared_kernel)


def test_a_late_wildcard_import_keeps_the_variables(shared_kernel):
    shared_kernel.run('String word = "kept"; var list = List.of(1);')
    shared_kernel.run("import java.time.*;\nimport java.text.*;")
    assert shared_kernel.run("word + list").text == "kept[1]"


def test_what_was_made_from_a_redefined_method_must_be_made_again(shared_kernel):
    uses = "var value = f(); Supplier<String> stored = () -> f();"
    shared_kernel.run('String f() { return "old"; }')
    shared_kernel.run(uses)
    shared_kernel.run('String f() { return "new"; }')
    assert shared_kernel.run('value + " " + stored.get()').text == "null old"
    shared_kernel.run(uses)
    assert shared_kernel.run('value + " " + stored.get()').text == "new new"


def test_variables_of_a_redefined_record_must_be_made_again(shared_kernel):
    shared_kernel.run("record Spot(int x) {}\nSpot spot = new Spot(1);")
    shared_kernel.run("record Spot(int x, int y) {}")
    assert "cannot find symbol" in shared_kernel.attempt("spot").error
    assert shared_kernel.run("Spot spot = new Spot(1, 2);\nspot").text == "Spot[x=1, y=2]"


def test_a_loop_that_ignores_the_interrupt_runs_until_a_restart(kernel):
    loop = '{ System.out.println("go"); long n = 0; while (n >= 0) n = (n + 1) % 7; }'
    kernel.interrupt_after_printing(loop)
    assert_alive(kernel)
    assert not kernel.goes_idle()


def test_a_heap_filled_by_a_variable_ends_the_kernel_and_does_not_hang_it(kernel):
    kernel.run("var hoard = new LinkedList<long[]>();")
    try:
        kernel.attempt("while (true) hoard.add(new long[100]);")
        kernel.attempt("6 * 7")
    except KernelDiedError:
        return
    pytest.fail("The kernel is still running, with no memory to work in.")


def test_the_documented_variables_give_more_memory_and_line_numbers(notebooks):
    env = {"SEARCHLAB_JAVA_OPTIONS": "-Xmx1g", "IJAVA_COMPILER_OPTS": "-g"}
    with Kernel(notebooks, env=env) as kernel:
        assert int(kernel.run("Runtime.getRuntime().maxMemory() >> 20").text) > 900
        error = kernel.attempt(
            "int share(int n) {\n  int all = 6;\n  return all / n;\n}\nshare(0)"
        ).error
    assert re.search(r"share\(#\d+:3\)", error)
