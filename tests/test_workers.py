import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.front.batch.support import alive, eventually, linux_only
from validator import InputError, workers
from validator.rulebook.rulebook import load_rulebook
from validator.workers import Pool, WorkerError, guarded


def test_a_failure_costs_its_own_call_alone():
    with Pool(1) as pool:
        first = pool.call(os.getpid)
        with pytest.raises(InputError, match="unknown game"):
            pool.call(load_rulebook, "chess")
        with pytest.raises(WorkerError, match="fault of the tool: ZeroDivisionError"):
            pool.call(divmod, 1, 0)
        assert pool.call(print, "this must not reach the replies") is None
        assert pool.call(guarded, os.getpid) == first != os.getpid()
        with pytest.raises(WorkerError, match="status 7") as death:
            pool.call(os._exit, 7)
        with pytest.raises(WorkerError, match=r"within 0\.1 seconds") as timeout:
            pool.call(time.sleep, 600, seconds=0.1)
        assert (death.value.late, timeout.value.late) == (False, True)
        assert pool.call(divmod, 7, 2) == (3, 1)


@linux_only
def test_workers_are_replaced_when_worn_dead_or_large(monkeypatch):
    with Pool(1, most_calls=2) as pool:
        first, again, second = (pool.call(os.getpid) for _ in range(3))
        assert first == again != second
        assert not alive(first)
        os.kill(second, signal.SIGKILL)
        os.waitid(os.P_PID, second, os.WEXITED | os.WNOWAIT)
        monkeypatch.setattr(workers, "MOST_MEGABYTES", 1)
        assert not alive(pool.call(os.getpid))


def hold(megabytes):
    held = b"x" * (megabytes << 20)
    time.sleep(600)
    return held


def test_memory_is_watched_without_the_systems_own_limit():
    with Pool(1, megabytes=200) as pool, pytest.raises(WorkerError, match="within 200 MB"):
        pool.call(hold, 200)


def test_jobs_may_be_added_meanwhile_and_a_death_costs_one():
    jobs, results = [signal.SIGTERM], []
    with Pool(2) as pool:
        for _, result in pool.call_each(signal.raise_signal, jobs):
            results.append(result.cause)
            jobs += [-1] * (len(jobs) < 3)
    assert results == ["death", "tool", "tool"]


def test_a_worker_that_cannot_start_is_not_blamed_on_the_rules(monkeypatch, tmp_path):
    (tmp_path / "validator.py").write_text("raise ImportError")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(WorkerError, match="before it began"):
        guarded(os.getpid)


def test_threads_share_the_workers_and_closing_wakes_them():
    with ThreadPoolExecutor(8) as threads, Pool(2) as pool:
        assert list(threads.map(lambda n: pool.call(abs, -n), range(200))) == list(range(200))
        assert len(set(threads.map(lambda _: pool.call(os.getpid), range(50)))) <= 2
        sleepers = [threads.submit(pool.call, time.sleep, 600) for _ in range(3)]
        time.sleep(0.1)
        pool.close()
        assert all(isinstance(each.exception(30), WorkerError) for each in sleepers)


@linux_only
def test_a_script_needs_no_main_guard_and_leaves_no_orphan(tmp_path):
    script = tmp_path / "bot.py"
    script.write_text(
        "import os, threading, time\n"
        "from validator.workers import Pool\n"
        "pool = Pool(1)\n"
        "print(pool.call(os.getpid), flush=True)\n"
        "threading.Timer(0.2, os.kill, (os.getpid(), 9)).start()\n"
        "pool.call(time.sleep, 600)\n"
    )
    run = subprocess.run([sys.executable, script], capture_output=True, timeout=60, check=False)
    assert (run.returncode, run.stderr) == (-9, b"")
    eventually(lambda: not alive(int(run.stdout)))
