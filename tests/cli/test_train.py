import sys

from typer.testing import CliRunner

from knockwood.cli.main import app


def train(folder):
    return CliRunner().invoke(app, ["train", str(folder), "--batches", "1"])


def test_a_damaged_checkpoint_is_refused_and_left_alone(tmp_path):
    (tmp_path / "checkpoint.npz").write_text("not a checkpoint")
    assert "checkpoint.npz is damaged" in str(train(tmp_path).exception)
    assert (tmp_path / "checkpoint.npz").read_text() == "not a checkpoint"


def test_a_file_is_not_a_folder(tmp_path):
    (tmp_path / "file").touch()
    assert "Could not use" in str(train(tmp_path / "file").exception)


def test_a_missing_extra_is_named(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "knockwood.lab.training.room", None)
    result = train(tmp_path)
    assert result.exit_code == 1
    assert "install Knockwood's `train` extra" in result.stderr
