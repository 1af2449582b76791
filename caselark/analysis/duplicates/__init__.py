"""Pairs of reports, under different ids, that may be of one patient."""
