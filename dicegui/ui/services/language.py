"""Chooses the language, and loads its catalogues. English has one too, for its plurals."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from dicegui.system.resources import RESOURCES

LANGUAGES = {  # each under its own name
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "ru": "Русский",
    "zh_CN": "简体中文",
}

_translators: list[QTranslator] = []


def install(choice: str) -> None:
    """Speak one of `LANGUAGES` from now on, or for "system" the one that the desktop prefers."""
    code = _preferred(QLocale.system().uiLanguages()) if choice == "system" else choice
    # Numbers and dates follow the desktop's own region, if that is of the same language.
    QLocale.setDefault(QLocale.system() if _is_alike(QLocale.system(), code) else QLocale(code))
    _translators[:] = QTranslator(), QTranslator()  # an old one uninstalls itself as it goes
    ours, qts = _translators
    ours.load(f"dicegui_{code}", str(RESOURCES / "translations"))
    qts.load(f"qtbase_{code}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    for translator in _translators:
        QCoreApplication.installTranslator(translator)


def current() -> str:
    return _preferred([QLocale().bcp47Name()])


def _preferred(tags: list[str]) -> str:
    known = (code for tag in tags for code in LANGUAGES if _is_alike(QLocale(tag), code))
    return next(known, "en")


def _is_alike(locale: QLocale, code: str) -> bool:
    return (locale.language(), locale.script()) == (
        QLocale(code).language(),
        QLocale(code).script(),
    )
