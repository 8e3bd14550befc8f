import struct
from pathlib import Path
from runpy import run_path

import pytest

PACKAGING = Path(__file__).parent.parent / "resources" / "packaging"
info_plist = run_path(str(PACKAGING / "macos.py"))["info_plist"]


def library_for_macos(major, minor):
    """The smallest Mach-O file: a header, and the command that names its lowest system."""
    header = struct.pack("<8I", 0xFEEDFACF, 0x0100000C, 0, 6, 1, 24, 0, 0)
    return header + struct.pack("<6I", 0x32, 24, 1, major << 16 | minor << 8, 0, 0)


def test_the_macos_build_declares_macos_13(tmp_path):
    (tmp_path / "QtCore").write_bytes(library_for_macos(13, 0))
    (tmp_path / "QtCore.abi3.so").write_bytes(library_for_macos(15, 0))
    (tmp_path / "libpython.dylib").write_bytes(library_for_macos(11, 3))
    (tmp_path / "rules.md").write_text("Roll or Miss")
    plist = info_plist(tmp_path)
    assert plist["LSMinimumSystemVersion"] == "13.0"
    assert plist["CFBundleAllowMixedLocalizations"] is True
    assert plist["CFBundleIdentifier"].count(".") == 2


@pytest.mark.parametrize("name", ["QtCore", "_miniaudio.abi3.so", "libpython.dylib"])
def test_the_macos_build_stops_at_a_library_that_needs_more(tmp_path, name):
    (tmp_path / name).write_bytes(library_for_macos(13, 3))
    with pytest.raises(SystemExit, match=name):
        info_plist(tmp_path)
