import os
import signal
import sys
import time
from pathlib import Path

import pytest

psutil = pytest.importorskip("psutil")
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's signals and devices")


@pytest.fixture
def endless(save):
    return save("long.csv", ("id", "text"), *enumerate(["Hives all over. " * 20] * 30000))


def until(happened):
    deadline = time.monotonic() + 60
    while not happened():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def under_way(process):
    """Wait until rows are being written, and give the process's children."""
    until(lambda: any(draft.stat().st_size for draft in Path().glob(".*.part")))
    return psutil.Process(process.pid).children()


def ended(child):
    try:
        return child.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize(
    ("number", "jobs", "message"),
    [
        (signal.SIGINT, "1", b"caselark: interrupted\n"),
        (signal.SIGINT, "2", b"caselark: interrupted\n"),
        (signal.SIGTERM, "2", b""),
        (signal.SIGHUP, "2", b""),
    ],
)
def test_a_signal_leaves_nothing_behind(launch, endless, number, jobs, message):
    Path("out.csv").write_text("last week")
    process = launch("classify", endless, "--jobs", jobs, "-o", "out.csv")
    children = under_way(process)
    os.killpg(process.pid, number)
    assert (process.communicate()[1], process.returncode) == (message, 128 + number)
    assert {path.name for path in Path().iterdir()} == {endless, "out.csv"}
    assert Path("out.csv").read_text() == "last week"
    until(lambda: all(map(ended, children)))


def test_a_dead_worker_is_a_clear_error(launch, endless):
    process = launch("classify", endless, "--jobs", "2", "-o", "out.csv")
    next(c for c in under_way(process) if "popen_loky" in " ".join(c.cmdline())).kill()
    (line,) = process.communicate()[1].splitlines()
    assert line.startswith(b"caselark: a worker process died") and process.returncode == 2
    assert [path.name for path in Path().iterdir()] == [endless]


def test_workers_do_not_outlive_a_killed_run(launch, endless):
    process = launch("classify", endless, "--jobs", "2", "-o", "out.csv")
    children = under_way(process)
    process.kill()
    until(lambda: all(map(ended, children)))


@pytest.mark.parametrize(("command", "jobs"), [("classify", "1"), ("findings", "2")])
def test_a_closed_pipe_ends_quietly(launch, endless, command, jobs):
    process = launch(command, endless, "--jobs", jobs)
    process.stdout.readline()
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == (b"", 141)


def test_a_full_disk_under_standard_output(launch, many):
    with Path("/dev/full").open("wb") as full:
        process = launch("classify", many, stdout=full)
    message = b"caselark: standard output: cannot be written: No space left on device\n"
    assert (process.communicate()[1], process.returncode) == (message, 2)


@pytest.mark.parametrize("sort", ["input", "score"])
def test_a_full_disk_leaves_no_file(launch, many, sort):
    import resource

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000))

    quiet = {**os.environ, "PYTHONDONTWRITEBYTECODE": "1"}
    process = launch("classify", many, "--sort", sort, "-o", "out.csv", preexec_fn=limit, env=quiet)
    (line,) = process.communicate()[1].splitlines()
    assert b"cannot be written" in line and process.returncode == 2
    assert [path.name for path in Path().iterdir()] == [many]


def test_escape_codes_reach_neither_pipe_nor_terminal(run, launch, save):
    code = "\x1b]0;title\x07\x9b2J"
    save("a.csv", ("id", "text"), (code, f"Hives {code} and wheezing."))
    piped = run("classify", "a.csv", "--keep", "text").stdout
    screen, terminal = os.openpty()
    process = launch("classify", "a.csv", "--keep", "text", stdout=terminal)
    assert process.wait() == 0
    shown = os.read(screen, 65536).decode()
    os.close(screen)
    os.close(terminal)
    for text in piped, shown:
        assert "title" in text and not any(part in text for part in ("\x1b]", "\x07", "\x9b"))


@pytest.mark.parametrize(
    "words", ["--help", "rules list", "explain --text hives", "classify a.csv"]
)
@pytest.mark.parametrize("cause", ["No space left on device", "Bad file descriptor"])
def test_output_that_cannot_be_written_is_a_clear_error(launch, save, words, cause):
    save("a.csv", ("id", "text"), (1, "hives"))
    with Path("/dev/full").open("w") as full:
        close = None if "space" in cause else lambda: os.close(1)
        process = launch(*words.split(), stdout=full, preexec_fn=close)
    (line,) = process.communicate()[1].decode().splitlines()
    assert "output" in line and line.endswith(f"cannot be written: {cause}")
    assert process.returncode == 2


def test_a_file_is_written_with_no_standard_streams_and_any_name(launch, save):
    name = save(os.fsdecode(b"caf\xe9.csv"), ("id", "text"), (1, "hives"))
    process = launch("classify", name, "-o", "r.html", preexec_fn=lambda: os.closerange(0, 3))
    assert process.wait() == 0
    assert "caf?.csv" in Path("r.html").read_text()
