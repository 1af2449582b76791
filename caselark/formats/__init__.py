"""Readers and writers. Nothing here knows about rules or models."""

from caselark.formats.batch import Batch, Role
from caselark.formats.reports import read_columns, read_reports, read_table
from caselark.formats.tables.columns import ReadOptions
from caselark.formats.tables.in_memory import as_batches, as_columns
from caselark.formats.writers.atomic import atomic_file
from caselark.formats.writers.output import Output, open_output

__all__ = [
    "Batch",
    "Output",
    "ReadOptions",
    "Role",
    "as_batches",
    "as_columns",
    "atomic_file",
    "open_output",
    "read_columns",
    "read_reports",
    "read_table",
]
