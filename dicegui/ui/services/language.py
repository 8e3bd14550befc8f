"""Chooses the language, and loads its catalogues. English has one too, for its plurals."""

from PySide6.QtCore import QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QFontMetrics, QGuiApplication

from dicegui.system.resources import RESOURCES
from dicegui.ui.style import paint

_FOLDER = RESOURCES / "translations"
LANGUAGES = sorted(path.stem.removeprefix("dicegui_") for path in _FOLDER.glob("dicegui_*.qm"))

_translators: list[QTranslator] = []
_current = "en"


def install(choice: str) -> str:
    """Speak one of `LANGUAGES` from now on, or for "system" the one that the desktop prefers.

    If no font has its letters, speak English, and return a sentence that says what to install.
    """
    global _current
    wanted = preferred(QLocale.system().uiLanguages()) if choice == "system" else choice
    _current = wanted if _has_font(wanted) else "en"
    QLocale.setDefault(_region(_current))
    QGuiApplication.setLayoutDirection(QLocale(_current).textDirection())
    paint.forget_layouts()
    qts = QTranslator()
    qts.load(f"qtbase_{_current}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    _translators[:] = _catalogue(_current), qts  # an old one uninstalls itself as it goes
    for each in _translators:
        QGuiApplication.installTranslator(each)
    if _current == wanted:
        return ""
    return (  # always in English, since that is what is spoken now
        f"This computer has no font for {_in_english(wanted)}, so the words stay in English. "
        "Install one, such as Noto Sans for that language, and start Dice Blackjack again."
    )


def current() -> str:
    return _current


def name_of(code: str) -> str:
    """Return a language's own name, or its English one if the own would be empty boxes."""
    return _own_name(code) if _has_font(code) else _in_english(code)


def preferred(tags: list[str]) -> str:
    """Return the first of the desktop's languages that we have, in the script that it uses."""
    known = (code for tag in tags for code in LANGUAGES if _writing(tag) == _writing(code))
    return next(known, "en")


def _writing(tag: str) -> tuple[QLocale.Language, QLocale.Script]:
    return QLocale(tag).language(), QLocale(tag).script()


def _region(code: str) -> QLocale:
    """Dates and numbers follow the desktop, but keep the digits that are on the keys 1 to 6."""
    desktop = QLocale.system()
    region = QLocale(code) if desktop.language() == QLocale.Language.C else desktop
    return region if region.zeroDigit() == "0" else QLocale("en_001")


def _catalogue(code: str) -> QTranslator:
    catalogue = QTranslator()
    catalogue.load(f"dicegui_{code}", str(_FOLDER))
    return catalogue


def _own_name(code: str) -> str:
    #: Do not translate the word: write the name of your language, in your language.
    return _catalogue(code).translate("language", "English", "this language's name") or "English"


def _in_english(code: str) -> str:
    locale = QLocale(code)
    name, script = QLocale.languageToString(locale.language()), locale.script()
    is_one_of_two = [_writing(each)[0] for each in LANGUAGES].count(locale.language()) > 1
    return f"{name} ({QLocale.scriptToString(script)})" if is_one_of_two else name


def _has_font(code: str) -> bool:
    letters = [ord(each) for each in _own_name(code) if not each.isascii()]
    return all(QFontMetrics(QGuiApplication.font()).inFontUcs4(each) for each in letters)
