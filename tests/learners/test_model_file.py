import io
import zipfile

import numpy as np
import pytest
import skops.io

from caselark.errors import CaselarkError
from caselark.learners import fitting, model_file
from caselark.learners.examples import Examples
from caselark.learners.model_file import open_model_file, pack
from caselark.learners.recipes import Learner, Recipe, read_recipe
from caselark.learners.voting import Committee

X = np.arange(40.0)[:, None] / 40
RECIPE = Recipe(learners=[Learner(), Learner(classifier="dt")], folds=2)
COMMITTEE, _ = fitting.fit(RECIPE, Examples.of(X, X[:, 0] > 0.7))


@pytest.fixture
def path(tmp_path):
    (tmp_path / "m").write_bytes(pack("reports", {"committee": COMMITTEE.stored()}))
    return tmp_path / "m"


def load(path):
    with open_model_file(path) as content:
        return Committee.restored(content["committee"])


def test_a_committee_comes_back_whole(path):
    assert load(path).recipe == RECIPE
    assert np.array_equal(load(path).odds(X), COMMITTEE.odds(X))


@pytest.mark.parametrize(
    "damage", [lambda b: b"", lambda b: b[:-40], lambda b: b[:90] + bytes(9) + b[99:]]
)
def test_a_damaged_file(path, damage):
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(CaselarkError, match="m: this is not a caselark model, or it is damaged"):
        load(path)


def test_a_missing_file_and_a_later_format(path, monkeypatch):
    with pytest.raises(CaselarkError, match="cannot be read: No such file"):
        load(path.with_name("gone"))
    monkeypatch.setattr(model_file, "FORMAT", 1)
    with pytest.raises(CaselarkError, match=r"has format 2.*upgrade caselark"):
        load(path)


def test_a_pickled_array_is_refused(path):
    pickled = io.BytesIO()
    np.save(pickled, np.array([{}], object), allow_pickle=True)
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w") as archive:
        for name, part in (parts | {"0.npy": pickled.getvalue()}).items():
            archive.writestr(name, part)
    with pytest.raises(CaselarkError, match="damaged"):
        load(path)


@pytest.mark.parametrize("change", [{"sklearn": "0.1.0"}, {"estimator": skops.io.dumps(print)}])
def test_an_unusable_classifier_says_how_to_retrain_from_its_recipe(path, change):
    content = COMMITTEE.stored()
    content["scorers"][1] |= change
    path.write_bytes(pack("reports", {"committee": content}))
    with pytest.raises(CaselarkError, match="retrain with `caselark train INPUT --recipe"):
        load(path)
    assert read_recipe(path) == RECIPE
