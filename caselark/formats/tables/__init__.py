"""Tables of any kind as rows of text, and the roles of their columns."""
