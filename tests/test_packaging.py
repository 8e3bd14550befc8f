import struct
from pathlib import Path
from runpy import run_path

PACKAGING = Path(__file__).parent.parent / "resources" / "packaging"


def library_for_macos(major, minor):
    """The smallest Mach-O file: a header, and the command that names its lowest system."""
    header = struct.pack("<8I", 0xFEEDFACF, 0x0100000C, 0, 6, 1, 24, 0, 0)
    return header + struct.pack("<6I", 0x32, 24, 1, major << 16 | minor << 8, 0, 0)


def test_the_macos_build_declares_the_newest_system_that_any_library_needs(tmp_path):
    (tmp_path / "QtCore.abi3.so").write_bytes(library_for_macos(15, 2))
    (tmp_path / "libpython.dylib").write_bytes(library_for_macos(11, 3))
    plist = run_path(str(PACKAGING / "macos.py"))["info_plist"](tmp_path)
    assert plist["LSMinimumSystemVersion"] == "15.2"
    assert plist["CFBundleAllowMixedLocalizations"] is True
    assert plist["CFBundleIdentifier"].count(".") == 2
