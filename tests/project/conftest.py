import numpy as np
import pytest

from sentdesk.cells import Roles
from sentdesk.predictions import Predictions
from sentdesk.project import Project

ROWS = [
    ["配送が早い", "5", "2026/7/10", "1,200", "mug"],
    ["配送が遅い", "5", "2026/7/9 午後 1:00", "95", "Towel"],
    ["", "3", "", "", ""],
    ["ｶﾞﾗｽがOK", "1", "R8.7.9", "300", "kettle"],
    ["ガラスがok ", "★★", "2026/7/9 9:30", "-4", "mug"],
]
PROBABILITIES = [[0.9, 0.05, 0.05], [0.1, 0.3, 0.6], [0.4, 0.35, 0.25], [0.05, 0.15, 0.8]]


@pytest.fixture
def project(tmp_path):
    columns = ["text", "stars", "date", "price", "product"]
    with Project.create(tmp_path / "shop.sentdesk", columns, Roles((0,), stars=1, date=2)) as made:
        made.append_rows(ROWS)
        version = made.add_version("first", ["positive", "neutral", "negative"])
        made.activate(version.id)
        made.store_predictions(version.id, [1, 2, 4, 5], Predictions(np.float32(PROBABILITIES), np.zeros(4, np.uint8)))
        yield made
