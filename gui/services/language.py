"""Sentences in the window's language, which can change while the window is open."""

from functools import partial
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator

from ... import resources
from ...core.text import Text

Object = TypeVar("Object", bound=QObject)

NAMES = {"en": "English", "zh_CN": "简体中文"}

# All sentences share one context, because those from `core` belong to no Qt class.
translate = partial(QCoreApplication.translate, "")
_installed: list[QTranslator] = []


def tr(text: Text | str, /, **facts: object) -> str:
    return (text if isinstance(text, Text) else Text(text, **facts)).render(translate)


def set_translated(target: Object, **properties: Text) -> Object:
    """Sets Qt properties, such as `text` or `accessibleName`, now and on each `retranslate`."""
    vars(target).setdefault("translated_properties", {}).update(properties)
    for name, text in properties.items():
        target.setProperty(name, tr(text))
    return target


def retranslate(root: QObject) -> None:
    for target in (root, *root.findChildren(QObject)):
        if properties := vars(target).get("translated_properties"):
            set_translated(target, **properties)


def use_language(choice: str) -> None:
    """A key of NAMES; anything else follows the system."""
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    if choice not in NAMES:
        choice = "zh_CN" if QLocale.system().uiLanguages()[0].startswith("zh") else "en"
    if choice == "en":
        return
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    ours = resources.FOLDER / "translations" / f"{choice}.qm"
    for path in (f"{qt_folder}/qtbase_{choice}.qm", str(ours)):
        translator = QTranslator()
        if translator.load(path):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)
