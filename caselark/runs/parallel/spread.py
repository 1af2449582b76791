"""Run a task on each batch: here, in several processes, or on a Dask cluster."""

from collections import deque
from collections.abc import Callable, Generator, Iterable
from contextlib import AbstractContextManager
from typing import TypeVar

from caselark.errors import CaselarkError
from caselark.formats import Batch
from caselark.runs.parallel.workers import Workers, local_workers, pack

T = TypeVar("T")


def spread(
    task: Callable[[Batch], T],
    batches: Iterable[Batch],
    jobs: int = 1,
    scheduler: str | None = None,
) -> Generator[T, None, None]:
    """The task's results in the batches' order. Only a few batches are read ahead.

    The task must be picklable. Closing the generator stops the work.
    """
    if jobs < 1:
        raise CaselarkError(f"jobs must be 1 or more, not {jobs}")
    if jobs == 1 and scheduler is None:
        yield from map(task, batches)
        return
    waiting: deque[Callable[[], T]] = deque()
    with _workers(pack(task), jobs, scheduler) as workers:
        for batch in batches:
            waiting.append(workers.start(batch.compacted()))
            if len(waiting) >= workers.look_ahead:
                yield waiting.popleft()()
        while waiting:
            yield waiting.popleft()()


def _workers(task: bytes, jobs: int, scheduler: str | None) -> AbstractContextManager[Workers]:
    if scheduler is None:
        return local_workers(task, jobs)
    if jobs > 1:
        raise CaselarkError("give --jobs or --scheduler, not both; a cluster has its own workers")
    from caselark.runs.parallel.cluster import cluster_workers

    return cluster_workers(task, scheduler)
