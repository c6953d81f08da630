"""An installed game stands without the checkout."""

import os
import re
import shutil
import subprocess
from pathlib import Path

BUILD = Path(os.environ["FOOTHOLD"]).parent


def test_a_moved_install_finds_its_own_files_through_a_symlink(tmp_path):
    subprocess.run(["cmake", "--install", BUILD, "--prefix", tmp_path / "first"], check=True, capture_output=True)
    prefix = (tmp_path / "first").rename(tmp_path / "moved here")
    assert (prefix / "share/applications/foothold.desktop").is_file()
    assert (prefix / "share/icons/hicolor/128x128/apps/foothold.png").is_file()
    link = tmp_path / "link"
    link.symlink_to(prefix / "bin" / "foothold")

    render = [link, "render", prefix / "share/foothold/levels/lessons/room.json", "-o", tmp_path / "room.png"]
    subprocess.run(render, cwd="/", check=True)
    assert (tmp_path / "room.png").read_bytes().startswith(b"\x89PNG")

    shutil.rmtree(prefix / "share/foothold/assets")
    without = subprocess.run(render, cwd="/", capture_output=True, text=True)
    assert without.returncode == 1 and "moved here/share/foothold" in without.stderr


def test_no_installed_page_links_to_a_file_that_is_not_installed(tmp_path):
    subprocess.run(["cmake", "--install", BUILD, "--prefix", tmp_path], check=True, capture_output=True)
    prose = {page: re.sub("(?s)```.*?```", "", page.read_text(encoding="utf-8")) for page in tmp_path.rglob("*.md")}
    links = [(page, link) for page, text in prose.items() for link in re.findall(r"\]\((?!https?:)([^)#]+)", text)]
    assert len(links) > 10
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []
