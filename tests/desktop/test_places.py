"""Other screens, other folders and other ways to start."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from PIL import Image

from tests.desktop.conftest import PROGRAM, until, xdotool
from tests.matches import game, recorded
from tests.stored import leave, on_the_table


@pytest.mark.parametrize("scale", ["1.25", "1.5", "2"])
def test_dice_are_sharp_when_scaled_and_grow_with_the_window(desktop, home, tmp_path, scale):
    def first_die():
        """Return its width, and how many pixels its edge is blurred over."""
        shot = tmp_path / "shot.png"
        subprocess.run(["import", "-window", xdotool("getactivewindow").strip(), shot], check=True)
        image = Image.open(shot).convert("RGB")
        for y in range(image.height // 7, image.height // 3):
            greens = [image.getpixel((x, y))[1] for x in range(image.width // 4, image.width // 2)]
            # In the light theme, dice are dark on a pale lane.
            row = "".join("#" if each < 85 else "+" if each < 190 else " " for each in greens)
            if die := re.search(rf" (\+*)(#{{{image.width // 27},}})", row):
                return len(die[2]), len(die[1])
        return None

    leave(home, [recorded(game((12, 9, 2)))])
    desktop.launch(QT_SCALE_FACTOR=scale)
    desktop.wait_for_window("Dice Blackjack")
    whole, _ = until(first_die)  # at these scales the screen is a small one, and is filled
    xdotool("getactivewindow", "windowsize", "--sync", 1600, 1020)
    width, blur = until(lambda: (die := first_die()) and die[0] * 1.1 < whole and die)
    assert blur <= 2
    xdotool("key", "F11")
    assert until(lambda: (die := first_die()) and die[0] > width * 1.1 and die[1] <= 2)


def test_it_runs_on_wayland(home, tmp_path, monkeypatch):
    (runtime := tmp_path / "run").mkdir(mode=0o700)
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(runtime))
    leave(home, [recorded(game((12, 5, 5)), Ann="Easy", Ben="Casual", Cleo="Expert")])
    weston = ["weston", "--backend=headless-backend.so", "--socket=test", "--log=/dev/null"]
    wayland = os.environ | {"QT_QPA_PLATFORM": "wayland", "WAYLAND_DISPLAY": "test", "DISPLAY": ""}
    trace = tmp_path / "trace"
    with subprocess.Popen(weston) as compositor, trace.open("w") as protocol:
        until((runtime / "test").exists)
        with subprocess.Popen(
            PROGRAM, env=wayland | {"WAYLAND_DEBUG": "1"}, stderr=protocol
        ) as app:
            try:
                until(lambda: len(on_the_table(home)["match"]["moves"]) > 3)
            finally:
                app.kill()
                compositor.terminate()
    assert 'set_app_id("dicegui")' in trace.read_text()
    assert trace.read_text().count(".attach(wl_buffer") > 5  # frames were drawn


def test_the_menu_entry_starts_it_from_an_awkward_folder_with_its_icon(desktop, tmp_path):
    awkward, program = tmp_path / "Zoë 李" / "my $games", Path(PROGRAM[0])
    awkward.mkdir(parents=True)
    if (program.parent / "_internal").exists():
        shutil.copytree(program.parent, awkward / "dicegui", symlinks=True)
        command = [awkward / "dicegui" / program.name]
    else:
        (awkward / "env").symlink_to(program.parent.parent)
        command = [awkward / "env" / "bin" / "python", "-m", "dicegui"]
    own_folders = {"HOME": str(awkward.parent), "XDG_DATA_HOME": "", "DICEGUI_HOME": ""}
    subprocess.run([*command, "--add-to-menu"], env=os.environ | own_folders, check=True)
    share = awkward.parent / ".local" / "share"
    entry = share / "applications" / "dicegui.desktop"
    assert "games" in entry.read_text(encoding="utf-8")
    assert subprocess.check_output(["desktop-file-validate", entry]) == b""

    desktop.launch(command=["gio", "launch", entry], **own_folders)
    desktop.wait_for_window("New Match")
    xdotool("type", "--delay", 80, "A\rB\rC\r\r")
    desktop.wait_for("Roll")
    window = ["xprop", "-id", xdotool("getactivewindow").strip(), "-len", "16"]
    told = subprocess.check_output(window, text=True)
    xdotool("key", "ctrl+q")
    assert '"dicegui", "dicegui"' in told
    assert "_NET_WM_ICON(CARDINAL)" in told
    assert (share / "dicegui" / "history.sqlite").exists()


@pytest.mark.skipif("BARE_ROOT" not in os.environ, reason="see resources/docs/packaging.md")
def test_the_bundle_plays_on_a_linux_with_no_python_qt_or_xcb(desktop):
    root = Path(os.environ["BARE_ROOT"])
    for absent in "bin/python*", "lib/*/libQt*", "lib/*/libxcb*":
        assert not list((root / "usr").glob(absent))
    for old in root / "game", root / "data":
        shutil.rmtree(old, ignore_errors=True)
    shutil.copytree(Path(PROGRAM[0]).parent, root / "game", symlinks=True)
    shutil.copy(os.environ["XAUTHORITY"], root / "Xauthority")
    home = root / "data"
    leave(home, [recorded(game((5, 6, 7)))])
    command = ["unshare", f"--root={root}", "--mount-proc", "/game/dicegui"]
    inside = {"DICEGUI_HOME": "/data", "XAUTHORITY": "/Xauthority", "QT_QPA_PLATFORM": "xcb"}
    with subprocess.Popen(command, env=os.environ | inside) as app:
        try:
            desktop.wait_for_window("Dice Blackjack")
            until(lambda: xdotool("key", "r") or len(on_the_table(home)["match"]["moves"]) > 1)
        finally:
            app.kill()


@pytest.mark.parametrize(("keys", "beneath"), [("alt+l c", "Help"), ("F1", "Dice Blackjack")])
def test_only_the_lesson_comes_forward_with_the_screen_that_it_names(desktop, home, keys, beneath):
    def second_from_the_top():
        told = subprocess.check_output(["xprop", "-root", "_NET_CLIENT_LIST_STACKING"], text=True)
        return xdotool("getwindowname", re.findall(r"0x\w+", told)[-2])

    leave(home, [recorded(game((5, 6, 7)))])
    desktop.launch()
    desktop.wait_for_window("Dice Blackjack")
    table = xdotool("getactivewindow").strip()
    xdotool("key", "--delay", 100, *keys.split())
    desktop.wait_for_window("Help")
    xdotool("windowactivate", "--sync", table)
    xdotool("key", "ctrl+shift+w")
    desktop.wait_for_window("Learn")
    assert until(lambda: second_from_the_top().startswith(beneath))
