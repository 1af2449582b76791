"""Run the manual's examples, page by page, in a scratch folder.

`console` blocks are run line by line, `python` blocks in one namespace, and a block with
`title="PATH"` is saved there. `<!-- not run -->` before a block skips it.
"""

import re
import shlex
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from caselark.cli import main

ROOT = Path(__file__).parents[1]
BLOCK = re.compile(r'(<!-- not run -->\s*)?^```(\w*)(?: title="(.*?)")?\n(.*?)^```', re.M | re.S)
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def run_console(block):
    """Each command must succeed, and print the lines shown below it. `…` stands for any text."""
    for command, shown in re.findall(
        r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block.replace("\\\n", ""), re.M
    ):
        program, *arguments = shlex.split(command, comments=True)
        assert program == "caselark", command
        result = CliRunner().invoke(main, arguments, catch_exceptions=False)
        assert result.exit_code == 0, f"{command}\n{result.output}"
        printed = " ".join(result.output.split())
        for part in re.split(r"\n|…", shown):
            assert " ".join(part.split()) in printed, f"{command}\n{result.output}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_run(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "__main__"}
    for skipped, language, title, block in BLOCK.findall(page.read_text(encoding="utf-8")):
        if skipped:
            continue
        if title:
            Path(title).parent.mkdir(parents=True, exist_ok=True)
            Path(title).write_text(block, encoding="utf-8")
        elif language == "console":
            run_console(block)
        elif language == "python":
            exec(compile(block, page.name, "exec"), names)


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    targets = [(page.parent / file if file else page, anchor) for file, anchor in links]
    assert [target for target, _ in targets if not target.exists()] == []
    assert [(t.name, anchor) for t, anchor in targets if anchor and anchor not in anchors(t)] == []


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
