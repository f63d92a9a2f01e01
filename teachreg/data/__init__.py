"""Where numbers come from: the bundled sets, users' files, and simulation."""
