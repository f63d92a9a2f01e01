"""One way to present each thing: words, numbers, symbols, tables, prose and pages."""
