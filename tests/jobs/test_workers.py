import os
import subprocess
import sys
import time

import numpy as np
import psutil

from sentdesk.jobs import repeats
from sentdesk.jobs.workers import Workers
from sentdesk.messages import Message
from sentdesk.models.card import find_model
from sentdesk.predictions import Status

MODEL = find_model("ja-sentiment")
CHUNKS = [["最高です", "", "最悪でした", "最高です"], [" ", "最悪でした", "good"], [], ["届きました"]]


class Poison(str):
    """Ends the process that unpickles it, as a crash in MeCab would."""

    def __reduce__(self):
        return os._exit, (1,)


def joined(results):
    results = list(results)
    return np.concatenate([found.probabilities for found in results]), np.concatenate(
        [found.status for found in results]
    )


def test_repeats_and_blanks_get_what_they_would_alone(workers, monkeypatch):
    alone = joined(next(Workers("cpu", 0).predict(MODEL, [[text]])) for chunk in CHUNKS for text in chunk)
    assert alone[1].tolist() == [0, 1, 0, 0, 1, 0, 2, 0]
    for most in (100, 1):
        monkeypatch.setattr(repeats, "_MOST_TEXTS", most)
        probabilities, status = joined(workers.predict(MODEL, CHUNKS))
        assert np.allclose(probabilities, alone[0], atol=1e-5)
        assert (status == alone[1]).all()


def test_remembered_chunks_are_not_tokenised_again(monkeypatch):
    with Workers("cpu", 0) as inline:
        first = joined(inline.predict(MODEL, CHUNKS, remember=True))
        monkeypatch.setattr("sentdesk.text.japanese.entries", None)
        assert (joined(inline.predict(MODEL, CHUNKS, remember=True))[0] == first[0]).all()


def test_a_gpu_that_fails_gives_way_with_a_notice(monkeypatch):
    expected = joined(Workers("cpu", 0).predict(MODEL, CHUNKS))

    def fail(network, device):
        raise RuntimeError("CUDA error")

    monkeypatch.setattr("sentdesk.models.devices.choose_device", lambda wanted: "cuda")
    monkeypatch.setattr("sentdesk.models.devices.copy_to", fail)
    with Workers("auto", 0) as inline:
        assert np.allclose(joined(inline.predict(MODEL, CHUNKS))[0], expected[0], atol=1e-5)
        assert inline.device_name == "CPU"
        assert "GPU failed" in str(inline.take_notice())


def test_a_dead_process_is_replaced_and_the_row_that_kills_it_is_skipped():
    with Workers("cpu", 1) as workers:
        psutil.Process(first := workers.submit(os.getpid).result()).kill()
        probabilities, status = joined(workers.predict(MODEL, [["最高です", Poison("毒"), "最悪でした"]]))
        assert status.tolist() == [Status.READ, Status.FAILED, Status.READ]
        assert probabilities.argmax(1)[[0, 2]].tolist() == [0, 2]
        assert (last := workers.submit(os.getpid).result()) != first
    assert not psutil.pid_exists(last)


def test_closing_ends_a_running_task():
    workers = Workers("cpu", 1)
    pid = workers.submit(os.getpid).result()
    job = workers.follow([workers.submit(time.sleep, 600)], Message("Waiting"))
    next(job)
    job.close()
    workers.close()
    assert not psutil.pid_exists(pid)


def test_a_busy_worker_does_not_outlive_a_killed_parent():
    code = (
        "import os, time; from sentdesk.jobs.workers import Workers; workers = Workers('cpu', 1); "
        "pid = workers.submit(os.getpid).result(); workers.submit(time.sleep, 600); time.sleep(0.2); "
        "print(pid, flush=True); os._exit(0)"
    )
    # The worker shares the parent's output, so this returns only when it has ended too.
    assert int(subprocess.run([sys.executable, "-c", code], capture_output=True, timeout=60).stdout)
