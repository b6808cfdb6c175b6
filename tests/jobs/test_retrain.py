import csv
import shutil

import numpy as np
import pytest

from sentdesk.cells import Roles
from sentdesk.jobs import lessons
from sentdesk.jobs.classify import classify, use_model
from sentdesk.jobs.comparison import judge
from sentdesk.jobs.disputes import check_labels
from sentdesk.jobs.progress import finish
from sentdesk.jobs.retrain import retrain
from sentdesk.jobs.similar import similar
from sentdesk.jobs.workers import Workers
from sentdesk.messages import UserError
from sentdesk.models.card import find_model
from sentdesk.models.model import Model
from sentdesk.paths import resource
from sentdesk.project import Project

with resource("samples", "shop-reviews.csv").open(encoding="utf-8-sig", newline="") as file:
    SAMPLE = [(row["レビュー本文"], int(row["評価"]), row["商品名"]) for row in csv.DictReader(file)]
BY_STARS = [None, "negative", "negative", "neutral", "positive", "positive"]


@pytest.fixture
def inline():
    with Workers("cpu", 0) as workers:
        yield workers


@pytest.fixture
def project(tmp_path, inline):
    with Project.create(tmp_path / "shop.sentdesk", ["text"], Roles(text=(0,))) as project:
        project.append_rows([[text] for text, *_ in SAMPLE])
        use_model(project, "ja-sentiment")
        finish(classify(project, inline))
        yield project


def label_by_stars(project, ids):
    project.set_each_label(ids, [BY_STARS[SAMPLE[row - 1][1]] for row in ids])


def test_it_learns_a_word_that_the_base_does_not_know_and_is_seeded(project, inline):
    frames = [
        "{}でした。",
        "これは{}です。",
        "届いたものは{}。",
        "色は{}でした",
        "まさに{}",
        "全体に{}です",
        "正直{}だと思う",
    ]
    ids = project.append_rows([[frame.format("ヌベルヌ")] for frame in frames])
    project.set_labels(ids[:-1], "negative")
    before = project.final_labels(np.arange(1, 301))
    first = finish(retrain(project, inline))
    finish(classify(project, inline))
    assert first.comparison.verdict == "cannot tell"
    assert project.row(ids[-1]).predicted == "negative"
    assert project.analyst_labels()[1] == ["negative"] * 6
    assert (project.final_labels(np.arange(1, 301)) == before).mean() > 0.93
    # The second starts from the base again, not from the first.
    second = finish(retrain(project, inline))
    assert project.version_files(second.version.id) == project.version_files(first.version.id)


@pytest.mark.parametrize(("spot_rows", "verdict"), [(0, "unstable"), (40, "worse")])
def test_the_gate_refuses_a_harmful_model(project, inline, monkeypatch, spot_rows, verdict):
    def harmful(base, lesson, device):
        model = Model.load(find_model("ja-sentiment"))
        model.network.head.bias.data[2] += 8  # calls nearly everything negative
        yield 1.0
        return model

    monkeypatch.setattr("sentdesk.models.adapting.adapt", harmful)
    if spot_rows:
        project.extend_spot_check(spot_rows)
        label_by_stars(project, project.spot_check().tolist())
    # Held-out labels like these favour the harmful model.
    project.set_labels(np.setdiff1d(np.arange(1, 71), project.spot_check()), "negative")
    old = project.active_version
    outcome = finish(retrain(project, inline))
    assert outcome.comparison.verdict == verdict
    assert project.active_version == old


@pytest.mark.parametrize(
    ("counts", "verdict"),
    [
        ((100, 9, 1, 500, 60), "better"),
        ((100, 1, 7, 500, 0), "worse"),
        ((100, 2, 3, 500, 5), "same"),
        ((0, 0, 0, 500, 5), "cannot tell"),
        ((100, 2, 2, 500, 90), "unstable"),
    ],
)
def test_verdicts(counts, verdict):
    assert judge(*counts) == verdict


def test_spot_check_rows_and_their_repeats_are_never_trained_on(project):
    project.extend_spot_check(30)
    spot = project.spot_check()
    repeats = project.append_rows(project.cells(spot))
    project.set_labels(np.r_[spot, repeats, 1:50], "positive")
    plan = lessons.plan(project, project.active_version, spot)
    assert not set(project.texts(spot)) & {*plan.lesson.texts, *plan.lesson.unlabelled}
    assert not set(project.texts(plan.probes)) & {*plan.lesson.texts, *plan.lesson.unlabelled}


def test_without_labels_it_says_what_to_do(project, inline):
    with pytest.raises(UserError, match="Label some rows"):
        finish(retrain(project, inline))


def test_own_labels_start_from_the_japanese_encoder(project, inline):
    topics = {
        row: "delivery" if any(word in text for word in ("届", "配送")) else "other"
        for row, (text, *_) in enumerate(SAMPLE, 1)
    }
    project.offer_labels(["delivery", "other"])
    project.set_each_label(range(1, 201), [topics[row] for row in range(1, 201)])
    assert finish(retrain(project, inline)).comparison.verdict == "first"
    finish(classify(project, inline))
    assert np.mean([project.row(row).predicted == topics[row] for row in range(201, 301)]) > 0.9


def test_a_renamed_and_an_added_label_are_both_learnt(project, inline):
    project.rename_label("negative", "苦情")
    project.add_label("質問")
    things = ["在庫", "色違い", "説明書", "保証", "領収書", "替えの部品", "大きいサイズ", "割引", "見本", "専用の袋"]
    ids = project.append_rows([[f"{thing}はありますか？"] for thing in things])
    project.set_labels(ids[:-1], "質問")
    assert finish(retrain(project, inline)).comparison.accepted
    finish(classify(project, inline))
    assert [project.row(row).predicted for row in (1, 300, ids[-1])] == ["positive", "苦情", "質問"]


def test_check_my_labels_finds_a_slip_and_a_contradiction(project, inline):
    label_by_stars(project, list(range(2, 30)))
    project.set_labels([1], "negative")
    twin = project.append_rows(project.cells([2]), ["neutral"])[0]
    found = finish(check_labels(project, inline))
    assert (1, "positive") in [dispute[:2] for dispute in found.disputed]
    assert sorted(found.inconsistent) == [2, twin]


def test_more_like_this_puts_complaints_near_a_complaint(project, inline):
    ranked = finish(similar(project, inline, 300))
    assert ranked[0] == 300
    assert sorted(ranked) == list(range(1, 301))
    assert [row.predicted for row in project.rows(ranked[:5])] == ["negative"] * 5


def test_a_model_from_a_folder_lives_in_the_project(project, inline, tmp_path):
    use_model(project, shutil.copytree(find_model("ja-sentiment"), tmp_path / "copy"))
    shutil.rmtree(tmp_path / "copy")
    assert finish(classify(project, inline)) == 300


def test_rows_on_screen_go_first_and_a_cancelled_job_resumes(project, inline):
    ids = project.append_rows([[f"{number}回使いました"] for number in range(2500)])
    job = classify(project, inline, lambda: ids[-20:])
    next(job), next(job)
    job.close()
    assert project.unclassified().tolist() == ids[:-20].tolist()
    finish(classify(project, inline))
    assert not len(project.unclassified())


def test_a_row_reworded_while_it_is_classified_does_not_get_the_old_text_s_label(project, inline, monkeypatch):
    ids = project.append_rows([["最高でした"]])
    predict = inline.predict

    def reworded_meanwhile(*arguments, **options):
        for found in predict(*arguments, **options):
            project.replace_rows(ids, [["最悪でした"]])
            yield found

    monkeypatch.setattr(inline, "predict", reworded_meanwhile)
    finish(classify(project, inline))
    assert project.unclassified().tolist() == ids.tolist()
