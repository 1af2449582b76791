"""Cases that may be one patient, and the decision to merge them or keep them apart."""
