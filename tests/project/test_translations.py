import ast
import shutil
from string import Formatter
from xml.etree import ElementTree

from tools import translate


def translations(source):
    messages = ElementTree.parse(source).iter("message")
    return {message.findtext("source"): message.find("translation") for message in messages}


def gaps(template):
    return sorted((name, spec) for _, name, spec, _ in Formatter().parse(template) if name)


def test_every_sentence_is_translated_with_the_same_gaps(tmp_path):
    source = shutil.copy(translate.SOURCE, tmp_path)
    translate.extract(source)
    found = translations(source)
    assert [english for english, t in found.items() if t.get("type") or not t.text] == []
    assert [english for english, t in found.items() if gaps(english) != gaps(t.text)] == []
    assert found.keys() == translations(translate.SOURCE).keys()
    contexts = {context.findtext("name") for context in ElementTree.parse(source).getroot()}
    assert contexts == {"", *dict(translate.MISSING_FROM_QT)}


def test_the_extractor_misses_no_sentence():
    calls = [
        node
        for part in ("core", "gui")
        for path in (translate.ROOT / part).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("Text", "tr")
    ]
    literals = {call.args[0].value for call in calls if isinstance(call.args[0], ast.Constant)}
    assert len(literals) > 300
    assert literals - translations(translate.SOURCE).keys() == set()
    assert not any(isinstance(call.args[0], ast.JoinedStr | ast.IfExp) for call in calls)


def test_the_compiled_translation_is_fresh(tmp_path):
    compiled = translate.release(shutil.copy(translate.SOURCE, tmp_path / "zh_CN.ts"))
    assert compiled.read_bytes() == translate.SOURCE.with_suffix(".qm").read_bytes()
