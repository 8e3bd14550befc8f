"""Loads the catalogue of translations. English has one too, for its plurals."""

from PySide6.QtCore import QCoreApplication, QLocale, QTranslator

from dicegui._system.resources import RESOURCES


def install(app: QCoreApplication) -> None:
    for earlier in app.findChildren(QTranslator):
        earlier.deleteLater()  # which takes it out of use
    QLocale.setDefault(QLocale("en"))
    translator = QTranslator(app)
    translator.load("dicegui_en", str(RESOURCES / "translations"))
    app.installTranslator(translator)
