"""Where bundled resources and the user's data lie."""

import os
from pathlib import Path

import platformdirs


def resource(*parts: str) -> Path:
    package = Path(__file__).parent
    installed = package / "resources"
    return (installed if installed.is_dir() else package.parent / "resources").joinpath(*parts)


def data_folder(*parts: str) -> Path:
    """A folder for projects, settings or logs, made if need be. SENTDESK_HOME moves them all."""
    home = os.environ.get("SENTDESK_HOME") or platformdirs.user_data_dir("sentdesk", appauthor=False)
    folder = Path(home, *parts)
    folder.mkdir(parents=True, exist_ok=True)
    return folder
