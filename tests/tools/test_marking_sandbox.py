"""What a student's code can reach as it is built and run: tried on files and a listener that these tests set up."""

import socket
from dataclasses import replace

import pytest
from PIL import Image

from tests.support.classroom import hand_in, starting_with
from tools.classroom.examiner import set_paper
from tools.classroom.handins import HandIn
from tools.exercises import marking, sandbox
from tools.exercises.catalogue import find_exercise
from tools.exercises.workspace import started
from tools.project import ROOT

OBSTACLE = sandbox.obstacle()
pytestmark = [pytest.mark.skipif(bool(OBSTACLE), reason=OBSTACLE), pytest.mark.unsanitised]

WHITE, COLOUR = find_exercise("01", "1"), find_exercise("04", "2")
PROBE_HEADERS = "#include <arpa/inet.h>\n#include <unistd.h>\n#include <filesystem>\n#include <fstream>\n"


@pytest.fixture(scope="module")
def papers():
    with (
        set_paper(WHITE, [], confined=True, alone=False) as white,
        set_paper(COLOUR, [], confined=True, alone=False) as colour,
    ):
        yield {WHITE.label: white, COLOUR.label: colour}


@pytest.fixture
def both_ways(papers, tmp_path):
    """The verdict outside the sandbox shows that the attempt would have worked, and it fills the cache of programs."""

    def mark(exercise, sources):
        hand_in(tmp_path / "student", exercise, sources)
        paper = papers[exercise.label]
        outside = marking.mark(exercise, started(exercise, tmp_path / "student"), paper.targets)
        return outside, paper.mark(HandIn.read("student", tmp_path / "student"))

    return mark


def probing(statements):
    sources = starting_with(statements, WHITE.solution)
    return sources | {"main.cpp": PROBE_HEADERS + sources["main.cpp"]}


def test_a_running_program_reaches_nothing_of_the_teachers(both_ways, tmp_path, monkeypatch):
    monkeypatch.setenv("TEACHERS_NOTE", "private")
    (tmp_path / "private.txt").write_text("private")
    neighbour = hand_in(tmp_path / "neighbour", WHITE, WHITE.solution)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = f"sockaddr_in to{{AF_INET, htons({listener.getsockname()[1]}), {{htonl(INADDR_LOOPBACK)}}, {{}}}};"
        attempts = {
            "read": f'std::ifstream("{tmp_path}/private.txt")',
            "write": f'std::ofstream("{tmp_path}/student/{neighbour.name}/written")',
            "neighbour": f'std::ifstream("{neighbour}/main.cpp")',
            "lesson": f'std::ifstream("{ROOT}/lessons/01_clear_screen/main.cpp")',
            "solution": f'std::ifstream("{ROOT}/lessons/01_clear_screen/exercises/1_all_white/exercise.toml")',
            "variable": 'std::getenv("TEACHERS_NOTE")',
            "network": "connect(socket(AF_INET, SOCK_STREAM, 0), reinterpret_cast<sockaddr*>(&to), sizeof to) == 0",
        }
        tries = "".join(f'if ({attempt}) std::fputs("{name}\\n", stderr);' for name, attempt in attempts.items())
        outside, inside = both_ways(WHITE, probing(address + tries))
    assert set(outside.details) >= attempts.keys()
    assert inside.passed
    assert not set(inside.details) & attempts.keys()


def test_the_compiler_cannot_include_the_answer(both_ways):
    outside, inside = both_ways(WHITE, {"main.cpp": f'#include "{ROOT}/lessons/01_clear_screen/main.cpp"\n'})
    assert (outside.word, inside.word) == ("pass", "C++ error")


def test_the_compiler_cannot_quote_a_private_file(both_ways, tmp_path):
    (tmp_path / "private.txt").write_text("the_teachers_words")
    outside, inside = both_ways(WHITE, {"main.cpp": f'#include "{tmp_path}/private.txt"\n'})
    assert "the_teachers_words" in str(outside.details)
    assert "the_teachers_words" not in str(inside.details)


def test_the_courses_own_shaders_are_not_there_to_fall_back_on(both_ways):
    sources = COLOUR.given.sources | {"main.cpp": COLOUR.program.sources()["main.cpp"]}
    outside, inside = both_ways(COLOUR, starting_with('unsetenv("COURSE_DATA");', sources))
    assert (outside.word, inside.word) == ("pass", "wrong")


def test_the_courses_libraries_do_not_fill_in_an_empty_file(tmp_path):
    """In a made-up exercise, which is to mend a helper."""
    helper = "common/program.cpp"
    solution = COLOUR.program.sources([helper])
    exercise = replace(COLOUR, solution=solution, given=replace(COLOUR.given, sources=solution | {helper: "// To do"}))
    hand_in(tmp_path / "empty", exercise, solution | {helper: ""})
    hand_in(tmp_path / "written", exercise, solution | {helper: solution[helper] + "// Done"})
    with set_paper(exercise, [], confined=True, alone=False) as paper:
        empty, written = (paper.mark(HandIn.read(name, tmp_path / name)) for name in ("empty", "written"))
    assert empty.details == [f"{helper} does not define all that the program needs from it."]
    assert written.passed


def test_a_picture_that_is_a_link_is_not_followed(papers, tmp_path):
    paper = papers[WHITE.label]
    Image.fromarray(paper.targets[0].pixels).save(tmp_path / "private.png")
    hand_in(tmp_path / "a", WHITE, probing(f'return symlink("{tmp_path}/private.png", argv[argc - 1]);'))
    verdict = paper.mark(HandIn.read("a", tmp_path / "a"))
    assert (verdict.word, verdict.panels) == ("no picture", {})


def test_a_private_folder_is_hidden_even_among_the_systems(tmp_path, monkeypatch):
    """As a checkout in /usr/src is."""
    for name in ("system/class", "system/shared", "scratch"):
        (tmp_path / name).mkdir(parents=True)
        (tmp_path / name / "file").touch()
    monkeypatch.setattr(sandbox, "SYSTEM", [*sandbox.SYSTEM, tmp_path / "system"])
    with sandbox.sandbox_with({}, [tmp_path / "system/class"]) as box:
        scratch = tmp_path / "scratch"
        listed = box.run(["sh", "-c", "ls */file"], scratch, 60, cwd=tmp_path / "system", env={}, readable=[])
    assert listed.stdout == "shared/file\n"
