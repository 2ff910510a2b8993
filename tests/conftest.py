from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def shared():
    """The folder of outside test data, which lies beside the checkout."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("the outside test data is not at ../shared")
    return folder
