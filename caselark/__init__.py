"""Find the safety reports that meet a case definition, and show why."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "0.2.0"

if TYPE_CHECKING:
    from caselark.api.analysis import duplicates as duplicates
    from caselark.api.analysis import series as series
    from caselark.api.analysis import signals as signals
    from caselark.api.dask_frames import classify_dask as classify_dask
    from caselark.api.drugs import pairs as pairs
    from caselark.api.drugs import products as products
    from caselark.api.functions import classify as classify
    from caselark.api.functions import explain as explain
    from caselark.api.functions import findings as findings
    from caselark.api.functions import summarize as summarize
    from caselark.api.models.estimator import HybridClassifier as HybridClassifier
    from caselark.api.models.estimator import ReportFeatures as ReportFeatures
    from caselark.api.models.estimator import RuleClassifier as RuleClassifier
    from caselark.api.models.functions import compare as compare
    from caselark.api.models.functions import evaluate as evaluate
    from caselark.api.models.functions import train as train
    from caselark.api.models.functions import train_pairs as train_pairs
    from caselark.api.representations import high_level_patterns as high_level_patterns
    from caselark.api.representations import lemmas as lemmas
    from caselark.api.representations import low_level_patterns as low_level_patterns
    from caselark.engine.judging.explanation import Explanation as Explanation
    from caselark.engine.rules import load_rules as load_rules
    from caselark.errors import CaselarkError as CaselarkError
    from caselark.learners.model import load_model as load_model

# Each name is imported on first use, so that `caselark --help` loads no array library.
_HOMES = {
    "CaselarkError": "errors",
    "Explanation": "engine.judging.explanation",
    "HybridClassifier": "api.models.estimator",
    "ReportFeatures": "api.models.estimator",
    "RuleClassifier": "api.models.estimator",
    "classify": "api.functions",
    "classify_dask": "api.dask_frames",
    "compare": "api.models.functions",
    "duplicates": "api.analysis",
    "evaluate": "api.models.functions",
    "explain": "api.functions",
    "findings": "api.functions",
    "high_level_patterns": "api.representations",
    "lemmas": "api.representations",
    "load_model": "learners.model",
    "load_rules": "engine.rules",
    "low_level_patterns": "api.representations",
    "pairs": "api.drugs",
    "products": "api.drugs",
    "series": "api.analysis",
    "signals": "api.analysis",
    "summarize": "api.functions",
    "train": "api.models.functions",
    "train_pairs": "api.models.functions",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'caselark' has no attribute {name!r}")
    return getattr(import_module(f"caselark.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
