"""What the macOS build declares in its Info.plist."""

import re
from pathlib import Path

from macholib.mach_o import LC_BUILD_VERSION
from macholib.MachO import MachO
from macholib.util import is_platform_file

OLDEST_MACOS = 13
# These declare a newer system than their wheel and their Qt do, but call nothing that is new in it.
_BINDINGS = re.compile(r"(Qt\w+|Shiboken|libpyside6|libshiboken6)\.abi3\.")


def info_plist(folder: str) -> dict[str, str | bool]:
    """Refuse to build if a library needs a newer system, as it can whatever its wheel says."""
    files = [path for path in Path(folder).rglob("*") if path.is_file()]
    too_new = {
        path.name
        for path in files
        if is_platform_file(str(path))
        for header in MachO(str(path)).headers
        for kind, command, _ in header.commands
        if kind.cmd == LC_BUILD_VERSION and command.minos > OLDEST_MACOS << 16
    }
    if culprits := sorted(name for name in too_new if not _BINDINGS.match(name)):
        raise SystemExit(f"These would not start on macOS {OLDEST_MACOS}: {', '.join(culprits)}")
    return {
        "CFBundleIdentifier": "org.dicegui.DiceBlackjack",
        "CFBundleAllowMixedLocalizations": True,  # or the system's dialogs stay in English
        "LSMinimumSystemVersion": f"{OLDEST_MACOS}.0",
    }
