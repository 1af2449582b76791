import io
import zipfile

import pytest

from caselark.errors import CaselarkError
from caselark.formats import ReadOptions, limits, read_reports


@pytest.fixture
def save(tmp_path):
    """Write text or bytes to a file below the test's folder."""

    def save(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


@pytest.fixture(scope="session")
def read():
    """Read files into a list for each role and each kept column."""

    def read(*paths, **options):
        columns = {}
        for batch in read_reports(paths, ReadOptions(**options)):
            names = {**batch.roles, **{name: name for name in options.get("keep", ())}}
            names.pop("products", None)
            for key, name in names.items():
                columns.setdefault(key, []).extend(batch.table.column(name).to_pylist())
        return columns

    return read


@pytest.fixture(scope="session")
def products():
    """What is known of each product in a file."""

    def products(path):
        rows = (row for batch in read_reports([path]) for row in batch.products().to_pylist())
        return [{key: value for key, value in row.items() if value != ""} for row in rows]

    return products


@pytest.fixture
def refusal(read):
    """The message with which files are refused."""

    def refusal(*paths, **options):
        with pytest.raises(CaselarkError) as caught:
            read(*paths, **options)
        assert "\n" not in str(caught.value)
        return str(caught.value)

    return refusal


@pytest.fixture
def zipped():
    def zipped(members, method=zipfile.ZIP_DEFLATED):
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w", method) as archive:
            for name, content in members.items():
                archive.writestr(name, content)
        return buffer.getvalue()

    return zipped


@pytest.fixture
def small_batches(monkeypatch):
    monkeypatch.setattr(limits, "BATCH_BYTES", 200)
