import os
from pathlib import Path

import pytest


@pytest.fixture
def share(tmp_path):
    """A new local folder, which wine shows as \\\\server\\share."""
    link = Path(os.environ["WINEPREFIX"]) / "dosdevices/unc/server/share"
    link.parent.mkdir(parents=True, exist_ok=True)
    link.unlink(missing_ok=True)
    link.symlink_to(tmp_path)
    yield tmp_path
    link.unlink()
