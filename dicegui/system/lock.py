"""A lock on an open file. The system frees it when the file closes, however its process ends."""

import sys
from typing import BinaryIO

if sys.platform == "win32":
    import ctypes
    import errno
    import msvcrt

    _ANY_PROCESS = -1

    def try_to_lock(file: BinaryIO) -> bool:
        file.seek(0)
        try:
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        except OSError as error:
            if error.errno == errno.EINVAL:  # this disk has no locks
                raise
            # Windows lets the holder's window come to the front only with our consent.
            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
            return False
        return True

else:
    import fcntl

    def try_to_lock(file: BinaryIO) -> bool:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        return True
