"""What to tell somebody whose window cannot open. Free of Qt, which may be the thing missing."""

_TEXT_GAME = "To play without a window, add --text."

PACKAGES = (
    "libegl1 libgl1 libdbus-1-3 libfontconfig1 libglib2.0-0 libx11-6 libxkbcommon0 libx11-xcb1 "
    "libxcb-cursor0 libxcb-icccm4 libxcb-image0 libxcb-keysyms1 libxcb-randr0 libxcb-render-util0 "
    "libxcb-shape0 libxcb-shm0 libxcb-sync1 libxcb-xfixes0 libxcb-xkb1 libxkbcommon-x11-0"
)


def missing_library(cause: str) -> str:
    return (
        f"Dice Blackjack cannot open its window, because Qt cannot be loaded:\n  {cause}\n"
        f"On Debian or Ubuntu, this installs all that Qt needs:\n  sudo apt install {PACKAGES}\n"
        f"{_TEXT_GAME}"
    )


def no_display() -> str:
    return (
        "Dice Blackjack cannot open its window, because it found no display to connect to.\n"
        "Start it from a desktop, or check DISPLAY, WAYLAND_DISPLAY and QT_QPA_PLATFORM.\n"
        f"{_TEXT_GAME}"
    )
