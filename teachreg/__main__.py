"""`python -m teachreg`."""

from teachreg.cli import main

raise SystemExit(main())
