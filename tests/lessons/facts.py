"""What a lesson's prose may quote besides results: figures' settings, and facts about data sets."""

import re

import teachreg as tr


def before_guess(name):
    """The state in which a prediction's figure opens."""
    return tr.guess(name).prediction.figure


def after_guess(name):
    """The state of a prediction's figure once the guess is in."""
    return tr.guess(name).prediction.outcome(before_guess(name))


def documented(dataset, field, position=0):
    """A whole number from a data set's `about` or `source`, or from a column's unit."""
    entry = tr.dataset(dataset).attrs
    numbers = re.findall(r"\d+(?:,\d{3})*", (entry | entry["units"])[field])
    return int(numbers[position].replace(",", ""))
