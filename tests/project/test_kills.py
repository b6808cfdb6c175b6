from benchmarks import kills


def test_a_killed_program_keeps_every_acknowledged_label_and_resumes(tmp_path, workers):
    tally = kills.run(tmp_path, {"import": 1, "label": 2, "classify": 1, "retrain": 1}, workers, patience=0.2)
    assert tally["kills"] == 5
    assert tally["labels acknowledged"] > 0
