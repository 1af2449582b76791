"""Run a task on each batch: here, in several processes, or on a Dask cluster."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import AbstractContextManager
from itertools import chain
from typing import TypeVar

from caselark.errors import CaselarkError
from caselark.formats import Batch, limits
from caselark.runs.parallel.workers import Workers, affordable_jobs, local_workers, pack

T = TypeVar("T")


def spread(
    task: Callable[[Batch], T],
    batches: Iterable[Batch],
    jobs: int | None = 1,
    scheduler: str | None = None,
) -> Generator[T, None, None]:
    """The task's results in the batches' order. Only a few batches are read ahead.

    The task must be picklable. Closing the generator stops the work. With None for `jobs`, a
    large input gets every core that there is memory for.
    """
    if jobs is None:
        batches, is_large = _sized_up(batches)
        jobs = affordable_jobs() if is_large and scheduler is None else 1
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


def _sized_up(batches: Iterable[Batch]) -> tuple[Iterator[Batch], bool]:
    """The same batches, and whether they are enough work to pay for starting workers."""
    rest, held, size = iter(batches), deque[Batch](), 0
    while size < limits.ONE_JOB_BYTES and (batch := next(rest, None)) is not None:
        held.append(batch)
        size += batch.table.nbytes
    return chain((held.popleft() for _ in range(len(held))), rest), size >= limits.ONE_JOB_BYTES


def _workers(task: bytes, jobs: int, scheduler: str | None) -> AbstractContextManager[Workers]:
    if scheduler is None:
        return local_workers(task, jobs)
    if jobs > 1:
        raise CaselarkError("give --jobs or --scheduler, not both; a cluster has its own workers")
    from caselark.runs.parallel.cluster import cluster_workers

    return cluster_workers(task, scheduler)
