"""What a process of caselark's own does to start sooner. The Python functions do none of it."""

import atexit
import gc
import os
import sys


def start_lightly() -> None:
    # Arrow's own allocator keeps what it has freed, so memory would creep up on long runs.
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")
    # Loading makes many objects and no garbage. Looking for some, then and at exit, is slow.
    gc.set_threshold(1_000_000)
    atexit.register(gc.freeze)
    # Once glibc has freed one large block, it reuses smaller ones and asks the system for none.
    bytes(30 << 20)
    if "pandas" not in sys.modules:
        _arrow_without_pandas()


def collect_as_usual() -> None:
    """For a process that lives long, and whose libraries leave cycles behind."""
    gc.set_threshold(700)


def _arrow_without_pandas() -> None:
    """Arrow imports pandas to see whether its first list is a Series: a third of start-up.

    It asks only once, and pandas can still be imported afterwards.
    """
    import pyarrow as pa

    sys.meta_path.insert(0, finder := _NoPandas())
    try:
        pa.array([])
    finally:
        sys.meta_path.remove(finder)


class _NoPandas:
    def find_spec(self, name: str, path: object, target: object = None) -> None:
        if name == "pandas":
            raise ImportError(name)
