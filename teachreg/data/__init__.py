"""Sources of data: the bundled data sets, users' files, and simulation."""
