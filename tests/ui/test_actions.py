from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

Role = QAction.MenuRole


def test_macos_is_left_to_guess_no_items_role_from_its_words(launch):
    menus = launch(language="pl").menus
    menus.languages.aboutToShow.emit()
    items = [each for menu in menus.findChildren(QMenu) for each in menu.actions() if each.text()]
    roles = {each: each.menuRole() for each in items if each.menuRole() != Role.NoRole}
    assert roles == {menus.quit: Role.QuitRole, menus.about: Role.AboutRole}
