"""Where the files of resources/ are: in a checkout, a wheel or a bundle alike."""

from pathlib import Path

import dicegui_resources

RESOURCES = Path(dicegui_resources.__file__).parent
ICONS = RESOURCES / "icons"
