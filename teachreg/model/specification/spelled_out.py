"""Name a design's terms in words, such as "centred age × sex (male)", for a write-up."""

from dataclasses import replace

from teachreg.core.columns import ExactColumn
from teachreg.formatting.phrases import ColumnNote
from teachreg.model.specification.coding import VariableValues
from teachreg.model.specification.design import Design
from teachreg.model.specification.terms import Source, Term, with_sources


def spelled_out(design: Design) -> Design:
    """Return the same fit, whose sentences, tables and plots all name its terms in words."""
    inputs, rows = design.inputs, design.rows
    notes = [note.renamed(_term) if isinstance(note, ColumnNote) else note for note in inputs.notes]
    worded = Design(
        replace(
            inputs,
            outcome=_source(inputs.outcome),
            terms=with_sources(inputs.terms, _source),
            notes=notes,
        ),
        replace(design.outcome, source=_source(design.outcome.source)),
        VariableValues(
            {_source(s): replace(v, source=_source(v.source)) for s, v in rows.variables.items()},
            {_source(s): _column(s, values) for s, values in rows.values.items()},
        ),
        design.variable_notes,
        design.shared.with_data(y=_column(inputs.outcome, design.y)),
    )
    # With the same keys, its columns share the results that are already cached.
    for new, old in zip(worded.columns, design.columns):
        new.key = old.key
    return worded


def _source(source: Source) -> Source:
    return source._replace(in_words=True)


def _column(source: Source, values: ExactColumn) -> ExactColumn:
    return ExactColumn(values, str(_source(source)), values.key)


def _term(name: Term | str) -> Term | str:
    """Put a term that a note lists into words. A column's name is unchanged."""
    return with_sources([name], _source)[0] if isinstance(name, Term) else name
