import pytest

from validator import import_sheets


@pytest.fixture
def read(tmp_path):
    """Imports sheets that are given as `name=text`."""

    def read(*, game=None, update=None, turn=None, partial=(), table=None, rules=None, output=None, **sheets):
        for name, text in sheets.items():
            (tmp_path / f"{name}.csv").write_bytes(text.encode())
        files = [tmp_path / f"{name}.csv" for name in sheets]
        return import_sheets(
            files, output, game=game, update=update, turn=turn, partial=partial, table=table, rules=rules
        )

    return read
