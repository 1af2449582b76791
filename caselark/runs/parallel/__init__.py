"""Spread the work on batches over processes or a Dask cluster."""
