"""The work on one batch, and runs of many: over jobs or Dask, against earlier runs, sorted."""
