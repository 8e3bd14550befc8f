"""Builds dist/dicegui/:  uv run pyinstaller resources/packaging/dicegui.spec

For a single file, which starts more slowly, add:  -- --onefile
"""

import os
import platform
import re
import runpy
import shutil
import subprocess
import sys
from compileall import compile_dir
from importlib.util import find_spec
from pathlib import Path
from py_compile import PycInvalidationMode

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.config import CONF
from PyInstaller.depend.bindepend import get_imports
from PySide6 import QtCore

from dicegui import __version__

NAME, ONE_FILE = "Dice Blackjack", "--onefile" in sys.argv
RESOURCES = Path(CONF["specpath"]).parent
ICON = str(RESOURCES / "icons" / "dicegui.png")
LANGUAGES = [path.stem.removeprefix("dicegui_") for path in RESOURCES.glob("translations/*.qm")]
UNUSED_MODULES = "PySide6.QtNetwork _hashlib bz2 lzma numpy pydoc readline ssl tkinter xml"
UNUSED_FILES = re.compile(
    r"opengl32sw|Qt6?(Network|OpenGL|Pdf|Qml|Quick|VirtualKeyboard)"
    # Of the translations we keep our own, compiled, and Qt's for the same languages.
    rf"|translations/.*\.(ts|md)$|PySide6/.*translations/(?!qtbase_({'|'.join(LANGUAGES)})\.qm)"
    # Of the plugins we keep windows, input methods, the desktop's theme and SVG.
    r"|plugins/(?!.*(q(xcb|wayland|windows|cocoa|offscreen|svg)\.|compose|ibus|portal"
    r"|xdg-shell|decoration))"
)
# Every Linux desktop has these, and our copies would raise the glibc that the bundle needs.
LEFT_TO_LINUX = re.compile(r"ld-|lib(c|m|mvec|dl|rt|util|pthread|resolv|gcc_s|stdc..|expat)\.so")
SOURCES = """\
The source of the libraries in this packaged game

Qt {qt}:
git clone --branch v{qt} https://code.qt.io/qt/qtbase.git
git clone --branch v{qt} https://code.qt.io/qt/qtsvg.git
git clone --branch v{qt} https://code.qt.io/qt/qtwayland.git
git clone --branch v{qt} https://code.qt.io/qt/qttranslations.git

PySide6 and Shiboken6 {pyside}:
git clone --branch v{pyside} https://code.qt.io/pyside/pyside-setup.git
"""


def used(files):
    """Drop the unused parts, and the links that point to them."""
    return [each for each in files if not UNUSED_FILES.search(Path(each[0]).as_posix())]


def linked_on_linux(files):
    """Keep exactly the shared libraries that Python, its extensions and the plugins link."""
    roots = [f for f in files if f[2] == "EXTENSION" or re.search("plugins/|libpython", f[0])]
    needed = {name: path for _, root, _ in roots for name, path in get_imports(root)}
    if missing := [name for name, path in needed.items() if not path]:
        sys.exit(f"Install these libraries, or the bundle will lack them: {missing}")
    places = {Path(name).name: name for name, _, _ in files}
    wanted = (name for name in needed if not LEFT_TO_LINUX.match(name))
    return roots + [(places.get(name, name), needed[name], "BINARY") for name in wanted]


def debian_packages(files):
    """The packages that the system's libraries came from."""
    patterns = [f"*/{name}" for name, _, _ in files if name.startswith("lib")]
    owners = subprocess.run(["dpkg", "-S", *patterns], capture_output=True, text=True).stdout
    return sorted({line.split(":")[0] for line in owners.splitlines()})


def debian_notices(packages):
    """The system's libraries must travel with their copyright notices."""
    for package in packages:
        if (notice := Path("/usr/share/doc", package, "copyright")).exists():
            yield f"dicegui_resources/licences/linux/{package}.txt", str(notice), "DATA"


def directions_to_sources(packages):
    """The LGPL asks where to get the source of exactly the libraries that are in the bundle."""
    text = SOURCES.format(qt=QtCore.qVersion(), pyside=QtCore.__version__)
    if packages:
        system = platform.freedesktop_os_release()["PRETTY_NAME"]
        query = ["dpkg-query", "--show", "--showformat=${source:Package}=${source:Version}\n"]
        sources = set(subprocess.check_output([*query, *packages], text=True).split())
        text += f"\nThe system libraries are from {system}, where these fetch their source:\n"
        text += "".join(f"apt-get source {each}\n" for each in sorted(sources))
    (file := Path(CONF["workpath"], "Sources.txt")).write_text(text, encoding="utf-8")
    return f"dicegui_resources/licences/{file.name}", str(file), "DATA"


def compiled_shiboken_support():
    """PySide6 compiles this from an embedded source on every launch, unless it finds the files."""
    work = Path(CONF["workpath"])
    shutil.copytree(
        Path(find_spec("shiboken6").origin).parent, work / "shiboken6", dirs_exist_ok=True
    )
    unpack = [sys.executable, "-c", "import shiboken6"]
    subprocess.run(unpack, cwd=work, env=os.environ | {"SBK_EMBED": "0"}, check=True)
    files = work / "shiboken6" / "files.dir"
    # It also loads its tool for writing type stubs, which is slow to load and of no use to a game.
    (files / "shibokensupport" / "signature" / "lib" / "pyi_generator.py").write_text("")
    # And it inspects every import, to offer `from __feature__ import ...`, which we do not use.
    loader = files / "shibokensupport" / "signature" / "loader.py"
    hook = "builtins.__import__ = builtins.__feature_import__"
    loader.write_text(loader.read_text("utf-8").replace(hook, "pass"), "utf-8")
    compile_dir(files, quiet=1, force=True, invalidation_mode=PycInvalidationMode.UNCHECKED_HASH)
    return files, "shiboken6/files.dir"


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    texts = {"FileDescription": NAME, "ProductName": NAME, "ProductVersion": __version__}
    table = info.StringTable("040904B0", [info.StringStruct(*each) for each in texts.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])
    parts = [info.StringFileInfo([table]), language]
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), parts)


found = Analysis(
    [RESOURCES.parent / "dicegui" / "__main__.py"],
    datas=[(RESOURCES, "dicegui_resources"), compiled_shiboken_support()],
    hiddenimports=["_cffi_backend"],
    excludes=UNUSED_MODULES.split(),
)
binaries, datas = used(found.binaries), used(found.datas)
if is_linux := sys.platform == "linux":
    binaries = linked_on_linux(binaries)
    datas = [each for each in datas if each[2] != "SYMLINK"]
packages = debian_packages(binaries) if is_linux and shutil.which("dpkg") else []
datas += [*debian_notices(packages), directions_to_sources(packages)]

program = EXE(
    PYZ(found.pure),
    found.scripts,
    *([binaries, datas] if ONE_FILE else []),
    exclude_binaries=not ONE_FILE,
    name="dicegui",
    console=False,
    strip=is_linux,
    icon=None if is_linux else ICON,
    version=windows_version() if sys.platform == "win32" else None,
)
if not ONE_FILE:
    folder = COLLECT(program, binaries, datas, name="dicegui", strip=is_linux)
    licences = Path(folder.name, "_internal", "dicegui_resources", "licences")
    shutil.copytree(licences, Path(folder.name, "licences"))  # where people will look
    if sys.platform == "darwin":
        from PyInstaller.building.osx import BUNDLE

        plist = runpy.run_path(RESOURCES / "packaging" / "macos.py")["info_plist"](folder.name)
        BUNDLE(folder, name=f"{NAME}.app", icon=ICON, version=__version__, info_plist=plist)
