"""The files of safety databases: VAERS, CDC WONDER and E2B."""
