"""Write numbers, symbols, tables, prose and pages, as plain text and as HTML."""
