import os
from dataclasses import astuple

import pytest

UNTIDY, NEAT = "phase play :\n\tRed  wins # é\n", "phase play:\n    Red wins  # é\n"


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "game.rules"
    path.write_bytes(UNTIDY.encode())
    return path


def test_check_tells_and_changes_nothing(run, file):
    status, out, _ = astuple(run("fmt", file.parent, "--check"))
    assert (status, out) == (1, f"would reformat {file}\n1 file would change, 0 already formatted\n")
    assert file.read_bytes() == UNTIDY.encode()
    assert astuple(run("fmt", file))[:2] == (0, f"reformatted {file}\n1 file changed, 0 already formatted\n")
    assert file.read_bytes() == NEAT.encode()
    assert astuple(run("fmt", file, file.parent, "--check"))[:2] == (0, "0 files would change, 1 already formatted\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_line_ends_and_byte_order_mark_stay(run, file, encoding, line_end):
    file.write_bytes(UNTIDY.replace("\n", line_end).removesuffix(line_end).encode(encoding))
    run("fmt", file)
    assert file.read_bytes() == NEAT.replace("\n", line_end).encode(encoding)


@pytest.mark.parametrize(
    ("data", "cause"), [(b"phase play\n  Red wins", "broken.rules:1:11"), (b"# \xe9", "not UTF-8")]
)
def test_a_faulty_file_is_left_alone_and_the_others_are_formatted(run, file, data, cause):
    (broken := file.with_name("broken.rules")).write_bytes(data)
    status, out, err = astuple(run("fmt", file.parent))
    assert status == 1 and cause in err and out.endswith("1 file changed, 0 already formatted, 1 left with errors\n")
    assert (broken.read_bytes(), file.read_bytes()) == (data, NEAT.encode())


def test_a_link_stays_a_link_and_a_file_keeps_its_permissions(run, file):
    file.chmod(0o640)
    (link := file.with_name("link.rules")).symlink_to(file)
    run("fmt", link)
    assert link.is_symlink() and file.read_bytes() == NEAT.encode() and file.stat().st_mode & 0o777 == 0o640


def test_a_folder_s_hidden_folders_and_links_are_passed_over(run, file):
    (hidden := file.parent / "game/.venv/other.rules").parent.mkdir(parents=True)
    hidden.write_bytes(UNTIDY.encode())
    (file.parent / "game/link.rules").symlink_to(file)
    status, _, err = astuple(run("fmt", file.parent / "game"))
    assert status == 1 and "there are no .rules files" in err
    assert hidden.read_bytes() == file.read_bytes() == UNTIDY.encode()


def test_a_failed_write_loses_nothing(run, file, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    status, _, err = astuple(run("fmt", file))
    assert status == 1 and "No space left" in err
    assert [*file.parent.iterdir()] == [file] and file.read_bytes() == UNTIDY.encode()


@pytest.mark.parametrize(("name", "cause"), [("gone.rules", "there is no file"), ("notes.txt", "not a .rules file")])
def test_a_wrong_path_stops_it_before_anything_is_written(run, file, name, cause):
    file.with_name("notes.txt").touch()
    status, _, err = astuple(run("fmt", file, file.with_name(name)))
    assert status == 1 and cause in err and file.read_bytes() == UNTIDY.encode()
