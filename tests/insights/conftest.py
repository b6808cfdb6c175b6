import pytest

from tests.insights.shop import project_of, shop_frame


@pytest.fixture
def frame():
    return shop_frame()


@pytest.fixture
def project(tmp_path, frame):
    with project_of(tmp_path, frame) as made:
        yield made
