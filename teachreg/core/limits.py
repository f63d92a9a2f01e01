"""Limits on the size of the data. Decimal sums are slow, so larger data are refused at once."""

from teachreg.errors import DataError, DataFix, Remedy

MOST_ROWS = 250_000
MOST_COLUMNS = 60
MOST_CELLS = 2_500_000
MOST_WORKED_CELLS = 500_000


def refuse_too_large(rows: int, columns: int) -> None:
    if rows > MOST_ROWS:
        raise DataError(
            f"These data have {rows:,} rows, and the limit is {MOST_ROWS:,}. ",
            Remedy(DataFix.FEWER_ROWS, f"Take a sample, as in data.sample({MOST_ROWS // 10})."),
        )
    if columns > MOST_COLUMNS:
        raise DataError(
            f"This model has {columns:,} predictor columns, and the limit is {MOST_COLUMNS}. "
            "Use fewer predictors."
        )
    if rows * columns > MOST_CELLS:
        raise DataError(
            f"{rows:,} rows by {columns} predictor columns is over the limit of {MOST_CELLS:,} "
            "values. Use fewer predictors, or a sample of the rows."
        )
