"""What the macOS build declares in its Info.plist."""

from pathlib import Path

from macholib.mach_o import LC_BUILD_VERSION
from macholib.MachO import MachO


def info_plist(folder: str) -> dict[str, str | bool]:
    """The lowest system is read from the libraries, which can need more than their wheel says."""
    libraries = [path for path in Path(folder).rglob("*") if path.suffix in (".so", ".dylib")]
    newest = max(
        command.minos
        for path in libraries
        for header in MachO(str(path)).headers
        for kind, command, _ in header.commands
        if kind.cmd == LC_BUILD_VERSION
    )
    return {
        "CFBundleIdentifier": "org.dicegui.DiceBlackjack",
        "CFBundleAllowMixedLocalizations": True,  # or the system's dialogs stay in English
        "LSMinimumSystemVersion": f"{newest >> 16}.{newest >> 8 & 0xFF}",
    }
