import numpy as np
import pytest

from sentdesk.insights.intervals import wilson
from sentdesk.insights.spot_check import TRAINED_ON, corrected_share, spot_check
from tests.insights.shop import SENTIMENT, project_of, shop_frame


def test_the_estimates_agree_with_pandas(project, frame):
    frame["truth"] = frame["code"].where(frame.index % 6 > 0, 2)
    sample = frame.loc[project.extend_spot_check(100)]
    project.set_each_label(sample.index.to_numpy(), [SENTIMENT[code] for code in sample["truth"]])

    found = spot_check(project)

    assert (found.rows, found.drawn) == (100, 100)
    assert found.accuracy == wilson((sample["truth"] == sample["code"]).sum(), 100)
    for code, label in enumerate(SENTIMENT):
        error = (sample["code"] == code).mean() - (sample["truth"] == code).mean()
        assert found.shares[label].value == pytest.approx((frame["code"] == code).mean() - error)
        assert found.shares[label].low < (frame["truth"] == code).mean() < found.shares[label].high


def test_corrections_that_happen_to_be_in_the_sample_do_not_count(project):
    drawn = project.extend_spot_check(100)
    project.set_labels(drawn[40::5], "neutral")
    assert spot_check(project) is None
    project.confirm(np.delete(drawn[:30], 15))
    found = spot_check(project)
    assert (found.rows, found.accuracy.value) == (29, 1)


@pytest.mark.parametrize(("learnt", "accuracy"), [(10, wilson(80, 90)), (50, None)])
def test_rows_that_the_model_learnt_from_do_not_flatter_it(tmp_path, learnt, accuracy):
    with project_of(tmp_path, shop_frame(300).assign(code=0, text=list(map(str, range(300))))) as project:
        drawn = project.extend_spot_check(100)
        project.set_each_label(drawn, ["positive"] * 90 + ["negative"] * 10)
        files = {TRAINED_ON: project.text_digests(drawn[:learnt]).tobytes()}
        version = project.add_version("retrained", SENTIMENT, files=files)
        project.store_predictions(version.id, project.all_ids(), project.predictions())
        project.activate(version.id)
        found = spot_check(project)
    assert (found.accuracy, found.seen_before) == (accuracy, accuracy is None)


def test_without_a_model_there_are_shares_but_no_accuracy(tmp_path, frame):
    with project_of(tmp_path, frame, model=False) as project:
        sample = frame.loc[project.extend_spot_check(50)]
        found = spot_check(project)
    assert found.accuracy is None
    assert found.shares["negative"] == wilson((sample["code"] == 2).sum(), 50)


def test_a_sample_of_the_whole_file_leaves_no_doubt_of_the_shares(tmp_path):
    frame = shop_frame(20)
    with project_of(tmp_path, frame) as project:
        project.confirm(project.extend_spot_check(100))
        assert spot_check(project).shares["positive"] == ((frame["code"] == 0).mean(),) * 3


@pytest.mark.parametrize(("share", "recall", "false_alarms"), [(0.3, 0.7, 0.03), (0.08, 0.9, 0.05), (0.5, 0.5, 0.5)])
def test_a_biased_model_gives_an_unbiased_share_and_an_interval_that_holds(share, recall, false_alarms):
    random = np.random.default_rng(0)
    true = random.random(20_000) < share
    guessed = random.random(len(true)) < np.where(true, recall, false_alarms)
    samples = random.integers(0, len(true), (2000, 100))
    values, lows, highs = np.array([corrected_share(guessed.mean(), guessed[s], true[s]) for s in samples]).T
    assert values.mean() == pytest.approx(true.mean(), abs=0.004)
    assert ((lows <= true.mean()) & (true.mean() <= highs)).mean() >= 0.93
