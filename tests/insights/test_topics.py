import numpy as np
import pytest

from sentdesk.insights.analysis import Analyser
from sentdesk.insights.breakdown import Labelled
from sentdesk.insights.kept import set_topics
from sentdesk.insights.keywords import Matcher, Topic, check_topics, split_keywords, starting_topics
from sentdesk.insights.topics import count_topics, find_mentions
from sentdesk.jobs import insights
from sentdesk.jobs.insights import read_texts
from sentdesk.jobs.progress import finish
from sentdesk.messages import UserError
from sentdesk.project import Project
from tests.insights.shop import CHOICES, SENTIMENT, project_of, shop_frame

TOPICS = tuple(starting_topics())


def topic_labels(project, row):
    table = Analyser(project).analyse(np.array([row]), CHOICES).topics.breakdown
    return {str(table.names[topic]): table.labels[table.counts[topic].argmax()] for topic in table.occupied()}


def stages(project, workers):
    seen = []
    finish(read_texts(project, workers), lambda progress: seen.append(str(progress.stage)))
    return list(dict.fromkeys(seen))


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("まだ届きません", ["Delivery"]),
        ("ｻｲｽﾞも値段も", ["Price", "Size"]),
        ("安かった", ["Price"]),
        ("安心で大丈夫、不安もない", []),
        ("ゴミ箱を買った", []),
        ("ゴミ箱の箱", ["Packaging"]),
        ("DELIVERED in a box", ["Delivery", "Packaging"]),
        ("my xbox outfit is a boxer", []),
    ],
)
def test_keywords(text, names):
    assert [TOPICS[topic].name for topic in Matcher(TOPICS).topics_in(text)] == names


def test_keywords_that_overlap_all_count():
    matcher = Matcher([Topic(keyword, (keyword,)) for keyword in ("配送", "配送料金表", "送料", "配送料金の")])
    assert matcher.topics_in("配送料金表") == [0, 1, 2]


def test_keywords_are_text_and_not_patterns():
    keywords = split_keywords("c++、 (a|b ,\n.*，-, *")
    assert keywords == ("c++", "(a|b", ".*")
    matcher = Matcher([Topic("odd", keywords)])
    assert [matcher.topics_in(text) for text in ("I like C++", "ccc b", "(a|b")] == [[0], [], [0]]


@pytest.mark.parametrize(
    ("topics", "cause"),
    [
        ([Topic("", ("a",))], "a name"),
        ([Topic("x", ("a",)), Topic("x", ("b",))], "Two topics"),
        ([Topic("x", ("-a",))], "no keyword"),
        ([Topic("x", tuple(map(str, range(2001))))], "2,000 keywords"),
    ],
)
def test_topics_that_cannot_work_are_refused(topics, cause):
    with pytest.raises(UserError, match=cause):
        check_topics(topics)


@pytest.mark.parametrize(
    ("text", "clauses"),
    [
        ("品質は良いが配送が遅い", ["品質が良い", "配送が遅い"]),
        ("品質は良く、配送は遅い。", ["品質が良く", "配送が遅い。"]),
        ("白です。配送も、梱包も良かった。", ["配送も、梱包も良かった。"]),
        ("白です。今回は箱が潰れた。", ["今回は箱が潰れた。"]),
        ("配送が遅い。", []),
    ],
)
def test_what_the_model_is_given(text, clauses):
    assert find_mentions([1], [text], TOPICS)[1] == clauses


def test_a_row_counts_once_for_a_topic_and_a_complaint_outweighs_praise():
    mentions, clauses = find_mentions([1, 2], ["発送は早い。配送は雑。箱は白。", "発送は早い。色は白。"], TOPICS)
    assert clauses == ["発送が早い。", "配送が雑。", "箱が白。"]
    rows = Labelled(SENTIMENT, np.array([1, 2]), np.array([1, 2]))
    table = count_topics(TOPICS, mentions, np.array([0, 2, -1]), rows, [2]).breakdown
    assert table.counts[:2].tolist() == [[1, 0, 1], [0, 1, 0]]
    assert (table.rows(0, 2).tolist(), table.rows(0, 0).tolist()) == ([1], [2])


def test_one_review_counts_for_quality_and_against_delivery(project, workers, monkeypatch):
    monkeypatch.setattr(insights, "_CHUNK", 601)
    added = [["傘", "", 3, "品質は良いが配送が遅い"], ["傘", "", 3, "配送は迅速だったけど、品質は最悪でした。"]]
    project.replace_rows([1], added[1:])
    project.set_labels([1], "neutral")
    first, second = project.append_rows(added, ["neutral"] * 2)
    finish(read_texts(project, workers))
    assert topic_labels(project, first) == {"Quality": "positive", "Delivery": "negative"}
    assert topic_labels(project, second) == topic_labels(project, 1) == {"Delivery": "positive", "Quality": "negative"}


def test_topic_counts_agree_with_pandas_and_follow_corrections(project, frame, workers):
    finish(read_texts(project, workers))
    project.set_labels(frame.index[::5].to_numpy(), "neutral")
    frame.loc[frame.index[::5], "code"] = 1
    topics = Analyser(project).analyse(project.all_ids(), CHOICES).topics
    for topic, pattern in enumerate(["届き", "梱包|箱", "値段", "壊れ", "対応", "サイズ"]):
        rows = frame[frame["text"].str.contains(pattern)]
        for code in range(3):
            assert topics.breakdown.rows(topic, code).tolist() == rows.index[rows["code"] == code].tolist()
        assert {one.sentence for one in topics.examples[topic]} == set(rows["text"][rows["code"] == 2])


def test_own_labels_with_no_model_give_a_topic_its_rows_label(tmp_path, workers):
    frame = shop_frame(3).assign(text="The box was torn. I want a refund.", code=[0, 1, 1])
    with project_of(tmp_path, frame, ["question", "claim"], model=False) as project:
        finish(read_texts(project, workers))
        assert topic_labels(project, 2) == {"Packaging": "claim", "Service": "claim"}


def test_results_are_kept_until_what_they_came_from_changes(tmp_path, workers, monkeypatch):
    monkeypatch.setattr("sentdesk.insights.kept._PART_BYTES", 500)
    with project_of(tmp_path, shop_frame(100)) as project:
        assert stages(project, workers) == ["Finding topics", "Finding words"]
    with Project.open(project.path) as project:
        project.set_labels([1], "negative")
        assert stages(project, workers) == []
        set_topics(project, [Topic("色", ("白",))])
        assert Analyser(project).analyse(project.all_ids(), CHOICES).topics is None
        assert stages(project, workers) == ["Finding topics"]
        assert Analyser(project).analyse(project.all_ids(), CHOICES).topics.breakdown.names == ["色"]
        project.activate(None)
        assert stages(project, workers) == ["Finding topics"]
        project.replace_rows([1], [["傘", "", 1, "書き直しました"]])
        assert stages(project, workers) == ["Finding topics", "Finding words"]


def test_a_cancel_keeps_only_the_part_that_was_finished(project, workers):
    job = read_texts(project, workers)
    next(progress for progress in job if str(progress.stage) == "Finding words" and progress.done)
    job.close()
    analyser = Analyser(project)
    analysis = analyser.analyse(project.all_ids(), CHOICES)
    assert analysis.topics is not None
    assert analyser.words(analysis.rows) is None
    assert stages(project, workers) == ["Finding words"]
