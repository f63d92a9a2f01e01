"""The workbench of lesson 14: from a file to a write-up, with no code to type."""
