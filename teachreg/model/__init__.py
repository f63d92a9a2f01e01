"""Fitted models: the user's table goes in, and the formulas' results come out as tables.

Start at `fitting`. `specification` builds the design matrix, and `inference`, `checks`, `plots`,
`selection` and `reporting` each work on that `Design`.
"""
