import errno
from pathlib import Path

import pytest

from dicegui.history.trouble import Trouble, Unavailable
from dicegui.ui.text import files

FILE = Path("folder", "history.sqlite")


@pytest.mark.parametrize(
    ("error", "told"),
    [
        (OSError(errno.ENOSPC, ""), "The disk is full."),
        *(
            (OSError(number, ""), "The file or its folder is read-only.")
            for number in (errno.EACCES, errno.EPERM, errno.EROFS)
        ),
        (OSError(errno.ENOENT, ""), "The folder does not exist."),
        (OSError(errno.EIO, "Broken"), "The system says: Broken"),
        (Unavailable(FILE, Trouble.FULL), "The disk is full."),
        (Unavailable(FILE, Trouble.LOCKED), f"Another program has locked this file: {FILE}"),
        (OSError(errno.EBUSY, ""), "has the file open. Close it there, and try again."),
        (Unavailable(FILE, Trouble.NO_ACCESS), f"read-only or out of reach: {FILE}"),
        (Unavailable(FILE, Trouble.OTHER, "Broken"), f"The file {FILE} cannot be used: Broken"),
    ],
)
def test_each_trouble_is_told_by_its_cause(error, told):
    assert files.trouble(error).endswith(told)
    for words in files.not_opened_yet, files.not_saved_yet, files.not_mended:
        assert words(error).endswith(told)


def test_a_file_is_told_by_its_name_alone():
    assert files.saved(FILE) == "Saved as history.sqlite"
    assert files.not_saved(FILE) == "Nothing was written to history.sqlite."
