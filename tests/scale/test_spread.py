import os
import pickle
import socket
import subprocess
import sys
import time
import warnings
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pandas as pd
import pytest

import caselark
from caselark.formats import as_batches
from caselark.runs.parallel.spread import spread
from caselark.runs.parallel.workers import local_workers

dask = pytest.importorskip("dask")
distributed = pytest.importorskip("distributed")

OWN_RULE = "urticaria:\n  phrases: [sore arm]\n"


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """A scheduler on loopback, and a function that brings it up to so many worker processes."""
    folder, workers = tmp_path_factory.mktemp("dask"), []
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with (
        distributed.LocalCluster(n_workers=0, **local) as scheduler,
        distributed.Client(scheduler, set_as_default=False) as client,
    ):

        def staffed(count):
            command = [sys.executable, "-m", "dask", "worker", scheduler.scheduler_address]
            command += ["--host=127.0.0.1", "--no-nanny", "--no-dashboard", "--nthreads=2"]
            command += ["--dashboard-address=127.0.0.1:0", f"--local-directory={folder}"]
            while len(workers) < count:
                workers.append(subprocess.Popen(command, stderr=subprocess.DEVNULL))
            client.wait_for_workers(count, timeout=120)
            return scheduler.scheduler_address

        client.staffed, client.processes = staffed, workers
        yield client
        for worker in workers:
            worker.kill()
            worker.wait()


@pytest.fixture
def impatient():
    with dask.config.set({"distributed.comm.timeouts.connect": "1s"}):
        yield


def test_reading_stays_only_a_little_ahead():
    read = []
    batches = (read.append(n) or next(as_batches(["x"] * n)) for n in range(1, 1000))
    with closing(spread(len, batches, jobs=2)) as sizes:
        assert [next(sizes) for _ in range(10)] == list(range(1, 11))
    assert len(read) < 20


def grow(batch):
    sys.held = b"x" * (400 << 20)
    time.sleep(0.6)  # loky looks once a second
    return os.getpid()


def test_a_worker_that_holds_much_is_not_restarted():
    with warnings.catch_warnings(record=True) as warned:
        warnings.simplefilter("always")
        workers = set(spread(grow, (next(as_batches(["x"])) for _ in range(10)), jobs=2))
    assert len(workers) <= 2
    assert [one.message for one in warned if "restarted" in str(one.message)] == []


def test_a_batch_travels_without_the_rest_of_its_table(small_batches):
    batch = next(as_batches(pd.Series(["Sore arm."] * 100_000)))
    assert len(pickle.dumps(batch.compacted())) < 10_000


def test_a_script_needs_no_main_guard():
    Path("job.py").write_text("import caselark\nprint(len(caselark.classify(['a', 'b'], jobs=2)))")
    assert subprocess.run([sys.executable, "job.py"], capture_output=True).stdout == b"2\n"


def test_no_scheduler(run, many, impatient):
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unanswered.getsockname()[1]}"
        message = run("classify", many, "--scheduler", address, "-o", "a.csv", status=2).stderr
    assert message.startswith(f"caselark: {address}: no Dask scheduler answers")
    assert not Path("a.csv").exists()


def test_a_malformed_address(launch, many):
    process = launch("classify", many, "--scheduler", "tpc://127.0.0.1:1")
    (line,) = process.communicate(timeout=50)[1].splitlines()
    assert b"check the address" in line and process.returncode == 2


def test_no_workers(run, many, impatient):
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(n_workers=0, **local) as empty:
        result = run("classify", many, "--scheduler", empty.scheduler_address, status=2)
    assert "has no workers" in result.stderr


def test_a_lost_scheduler(impatient):
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(n_workers=0, **local) as brief:
        address = brief.scheduler_address

        def batches():
            yield from as_batches("Sore arm.")
            brief.close()

        with pytest.raises(caselark.CaselarkError, match="connection to the scheduler was lost"):
            list(spread(len, batches(), scheduler=address))


@pytest.mark.parametrize(
    ("words", "name"), [(["classify", "-d", "all"], "out.parquet"), (["findings"], "out.csv")]
)
def test_the_same_bytes_wherever_it_runs(run, many, small_batches, cluster, words, name):
    Path("rules/en/findings").mkdir(parents=True)
    Path("rules/en/findings/own.yaml").write_text(OWN_RULE)
    Path("rules/caselark.yaml").write_text("format: 1")
    outputs = []
    for where in [], ["--jobs", "2"], ["--scheduler", cluster.staffed(2)]:
        run(*words, many, "--rules", "rules", *where, "-o", name)
        outputs.append(Path(name).read_bytes())
    run(*words, many, "-o", name)
    assert outputs[0] == outputs[1] == outputs[2] != Path(name).read_bytes()


def test_a_summary_on_the_cluster(run, many, small_batches, cluster):
    there = run("classify", many, "--by", "text", "--scheduler", cluster.staffed(2))
    assert there.stdout == run("classify", many, "--by", "text").stdout


def test_dask_dataframes(many, cluster):
    import dask.dataframe

    reports = pd.read_csv(many, dtype=str)
    cluster.staffed(2)
    lazy = caselark.classify_dask(dask.dataframe.from_pandas(reports, 3), keep="text")
    expected = caselark.classify(reports, keep="text")
    for scheduler in cluster, "threads":
        pd.testing.assert_frame_equal(
            lazy.compute(scheduler=scheduler).reset_index(drop=True), expected
        )


def test_a_partition_of_foreign_reports_stops_nothing_unless_it_is_the_first():
    import dask.dataframe

    spanish = "La paciente presenta dolor en el brazo y fiebre a las dos horas de la vacuna. " * 3
    reports = pd.DataFrame({"text": ["Hives and wheezing within minutes.", spanish]})
    rows = caselark.classify_dask(dask.dataframe.from_pandas(reports, 2))
    assert rows.compute(scheduler="sync").assessable.tolist() == [1, 0]
    rows = caselark.classify_dask(dask.dataframe.from_pandas(reports[1:], 1))
    with pytest.raises(caselark.CaselarkError, match="Spanish"):
        rows.compute(scheduler="sync")


def test_workers_of_another_version(run, many, cluster):
    def pretend(version):
        import caselark

        caselark.__version__ = version

    address = cluster.staffed(2)
    cluster.run(pretend, "0.0.1")
    try:
        message = run("classify", many, "--scheduler", address, status=2).stderr
    finally:
        cluster.run(pretend, caselark.__version__)
    assert f"has caselark 0.0.1; install caselark {caselark.__version__}" in message


def test_a_worker_killed_in_mid_run(run, many, cluster, monkeypatch):
    monkeypatch.setattr("caselark.formats.limits.BATCH_BYTES", 300)
    run("classify", many, "-o", "here.csv")
    address, batches = cluster.staffed(2), []

    def recent(self, all_batches):
        for batch in all_batches:
            batches.append(batch)
            if len(batches) == 40:
                cluster.processes.pop().kill()
            yield batch

    monkeypatch.setattr("caselark.runs.run.Run._recent", recent)
    run("classify", many, "--scheduler", address, "-o", "there.csv")
    assert len(batches) > 60 and len(cluster.nthreads()) == 1
    assert Path("there.csv").read_bytes() == Path("here.csv").read_bytes()


@pytest.mark.parametrize(
    ("threshold", "free", "started"), [(10**9, 10**11, []), (5000, 10**11, [3]), (5000, 0, [])]
)
def test_a_command_starts_workers_for_a_large_input_if_there_is_memory(
    run, many, small_batches, monkeypatch, threshold, free, started
):
    jobs = []

    def workers(task, count):
        jobs.append(count)
        return local_workers(task, 2)

    monkeypatch.setattr("caselark.runs.parallel.spread.local_workers", workers)
    monkeypatch.setattr("caselark.formats.limits.ONE_JOB_BYTES", threshold)
    monkeypatch.setattr("loky.cpu_count", lambda: 3)
    monkeypatch.setattr("psutil.virtual_memory", lambda: SimpleNamespace(available=free))
    assert run("classify", many).stdout == run("classify", many, "--jobs", "1").stdout
    assert jobs == started
