"""The workbench of lesson 22: from a file to a write-up, with no code to type."""
