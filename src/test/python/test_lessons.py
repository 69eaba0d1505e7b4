"""The lessons themselves: their shape, how they read before they are run, and their controls."""

import re

import nbformat
import pytest
from selenium.webdriver import Keys

from checkout import LESSONS, SETUP

NUMBERED = [lesson for lesson in LESSONS if not lesson.name.startswith("00")]


def sources(lesson, kind):
    cells = nbformat.read(lesson, as_version=4).cells
    return [cell.source for cell in cells if cell.cell_type == kind]


@pytest.mark.parametrize("lesson", NUMBERED, ids=lambda lesson: lesson.stem)
def test_a_lesson_has_all_its_parts(lesson):
    code = sources(lesson, "code")
    assert code[0] == SETUP
    rest = "\n".join(code[1:])
    assert not re.search(r"^\s*(import |%)", rest, re.MULTILINE)
    for call in ("Show.source(", "Show.player(", "interact("):
        assert call in rest
    prose = "\n".join(sources(lesson, "markdown"))
    assert re.findall(r"^### Exercise (\d)", prose, re.MULTILINE) == ["1", "2", "3"]
    assert f"(solutions/{lesson.name})" in prose


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.stem)
def test_a_lesson_can_be_read_untrusted_with_no_kernel(lab, lesson):
    lab.open(lesson.name, trusted=False, kernel=False, width=800)
    saved = lesson.read_text(encoding="utf-8")
    pictures = """return [...document.querySelectorAll('.jp-OutputArea-output img')]
        .filter(img => img.naturalWidth > 0 && img.alt && img.src.startsWith('data:')).length"""
    expected = saved.count("<img ")
    assert expected > 0
    lab.wait(lambda: lab.script(pictures) == expected, "some picture is missing or broken")
    assert len(lab.find_all(".jp-OutputArea-output table")) == saved.count("<table ") > 0
    assert lab.red_outputs() == []
    shown = lab.script("return document.querySelector('.jp-Notebook').innerText")
    assert not re.search(r"model not found|currentScript|[0-9a-f]{8}-[0-9a-f]{4}-", shown)


def run_controls(lab, name):
    lab.open(name, trusted=False)
    lab.run_all()
    assert lab.red_outputs() == []
    return lab.index_of("interact(")


def test_the_number_game_answers_a_new_goal(lab):
    cell = run_controls(lab, "01-number-game.ipynb")
    lab.find(".searchlab-result", cell)
    goal = lab.find_all("input[type=number]", cell)[1]
    goal.send_keys(Keys.CONTROL, "a")
    goal.send_keys("3402")
    lab.wait_for_text("Digit 3 of the goal 3402 is 0", cell)
    goal.send_keys(Keys.CONTROL, "a")
    goal.send_keys("3412")
    lab.wait_for_text("a path of 2 moves", cell)


def test_a_wall_painted_in_the_maze_lesson_changes_both_searches(lab):
    cell = run_controls(lab, "03-maze.ipynb")
    lab.wait_for_text("breadth-first search: 11 moves", cell)
    above_the_exit = 3 * 8 + 7
    beside_the_exit = 4 * 8 + 6
    lab.find(f".searchlab-grid > :nth-child({beside_the_exit + 1})", cell).click()
    lab.wait_for_text("breadth-first search: 15 moves", cell)
    lab.find(f".searchlab-grid > :nth-child({above_the_exit + 1})", cell).click()
    lab.wait_for_text("depth-first search: no path", cell)
    lab.wait_for_text("breadth-first search: no path", cell)
    assert lab.run(lab.index_of("editor.value()")).splitlines()[-1] == "...#..#E"
