"""Functions as beginners write them. Each docstring is a piece that its working must hold."""

import math
import statistics

import numpy as np

import teachreg as tr


def plus_equals(x):
    """= 9 + 144 + 16"""
    total = 0
    for value in x:
        total += value**2
    return total


def by_position(x, y):
    """total = Σ[i=1..n] x_i y_i"""
    total = 0
    for i in range(len(x)):
        total = total + x[i] * y[i]
    return total


def named_sum(x):
    """sum′ = sum / n = 19 / 3"""
    sum = 0
    for number in x:
        sum = number + sum
    sum /= len(x)
    return sum


def two_totals_and_a_temporary(x, y):
    """bottom = Σ[i=1..n] (x_i − x̄)²"""
    x_bar, y_bar = sum(x) / len(x), sum(y) / len(y)
    top = bottom = 0
    for a, b in zip(x, y):
        d = a - x_bar
        top += d * (b - y_bar)
        bottom += d**2
    return top / bottom


def added_and_taken_away(x, y):
    """left = 100 + Σ[i=1..n] (−y_i)"""
    gap, left = 0, 100
    for k in range(len(x)):
        gap = gap + x[k] - y[k]
        left -= y[k]
    return gap + left


def enumerated(x, y):
    """Σ[i=1..n] (i − 1) x_i y_i"""
    total = 0
    for place, value in enumerate(x):
        total += place * value * y[place]
    return total


def enumerated_from_one(x, y):
    """Σ[i=1..n] i (x_i − y_i)"""
    return sum(rank * (a - b) for rank, (a, b) in enumerate(zip(x, y), start=1))


def appended(x):
    """squares_1 = 3² = 9"""
    squares = []
    for value in x:
        squares.append(value**2)
    return sum(squares)


def steps_in_a_list(x):
    """d_i = x_(i+1) − x_i"""
    d = [x[i] - x[i - 1] for i in range(1, len(x))]
    return sum(d) / len(d)


def with_a_condition(x):
    """count = Σ[i=1..n] [x_i ≥ 4]"""
    total = 0
    count = 0
    for value in x:
        if value >= 4:
            total += value
            count += 1
    return total / max(count, 1)


def with_a_counter(x):
    """= 1 + 1 + 1"""
    n = 0
    total = 0.0
    for value in x:
        n += 1
        total += value
    return total / n


def with_while(x):
    """total = Σ[i=1..n] x_i²"""
    i = 0
    total = 0
    while i < len(x):
        total += x[i] ** 2
        i = i + 1
    return total


def printing(x):
    """= 3 + 12 + 4"""
    total = 0
    for value in x:
        total += value
        print("so far", total)
    print("done")
    return total


def nested(x, y):
    """Σ[i=1..n] Σ[j=1..n] x_i y_j"""
    total = 0
    for a in x:
        for b in y:
            total += a * b
    return total


def centred_in_place(x):
    """Σ[i=1..n] x′_i²"""
    x_bar = sum(x) / len(x)
    x = [v - x_bar for v in x]
    return sum(x_i**2 for x_i in x)


def changes_its_argument(x):
    """x′ = 6, 24, 8"""
    before = sum(x)
    for i in range(len(x)):
        x[i] = x[i] * 2
    return sum(x) - before


def trimmed(x):
    """(Σ[i=1..2] x′_i) / len(x′)"""
    x = sorted(x)[:-1]
    return sum(x) / len(x)


def another_n(x):
    """share = (Σ[i=1..3] x_i) / n"""
    n = len(x) - 1
    share = sum(x) / n
    return share


def _mean(values):
    total = 0
    for value in values:
        total += value
    return total / len(values)


def _square(value):
    return value * value


def with_helpers(x, y):
    """Σ[i=1..n] _square(x_i − _mean(x)) × (y_i − _mean(y))"""
    total = 0
    for i in range(len(x)):
        total += _square(x[i] - _mean(x)) * (y[i] - _mean(y))
    return total


def with_formulas(x, y):
    """slope(x, y) × slope(y, x)"""
    return tr.slope(x, y) * tr.slope(y, x)


def with_residuals(x, y):
    """Σ[i=1..n] e_i²"""
    e = tr.residuals(x, y)
    return sum(e_i**2 for e_i in e)


def with_numpy(x):
    """√((Σ[i=1..n] squares_i) / (n − 1))"""
    squares = (np.array(x) - np.mean(x)) ** 2
    return np.sqrt(np.sum(squares) / (len(x) - 1))


def with_libraries(x):
    """Σ[i=1..n] (x_i − centre)²"""
    centre = statistics.median(x)
    return math.sqrt(sum(math.pow(v - centre, 2) for v in x))


def early_return(x):
    """early_return = n = 3"""
    total = sum(x)
    if len(x) < 5:
        return len(x)
    return total


def return_from_a_loop(x):
    """if value > 3:"""
    total = 0
    for value in x:
        if value > 3:
            return total
        total += value
    return total


def running_total(x):
    """area += total"""
    total = area = 0
    for value in x:
        total += value
        area += total
    return area


def remembers_the_last(x):
    """last = value"""
    total, last = 0, 0
    for value in x:
        total += (value - last) ** 2
        last = value
    return total


def product(x):
    """result = 144"""
    result = 1
    for value in x:
        result *= value
    return result


def wraps_round(x):
    """x[i - 1]"""
    return sum(x[i] * x[i - 1] for i in range(len(x)))


def backwards(x):
    """x[2 - i]"""
    return sum(x[i] * x[2 - i] for i in range(3))


def through_an_iterator(x, y):
    """in pairs"""
    pairs = zip(x, y)
    return sum(a * b for a, b in pairs)


def through_pairs(x, y):
    """Σ[i=1..n] pairs_i1 × pairs_i2"""
    pairs = list(zip(x, y))
    return sum(a * b for a, b in pairs)


def guarded_division(x):
    """1 / (value - 3)"""
    total = 0
    for value in x:
        if value > 3:
            total += 1 / (value - 3)
    return total


def recursive(x):
    """x_1 + recursive(x[1:]) = 3 + 16 = 19"""
    if len(x) == 0:
        return 0
    return x[0] + recursive(x[1:])


def several_results(x):
    """gives 19, 3."""
    total = sum(x)
    return total, len(x)


def total_used_twice(x):
    """total′ = Σ[i=1..n] (x_i − m)²"""
    total = 0
    for v in x:
        total += v
    m = total / len(x)
    total = 0
    for v in x:
        v = v - m
        total += v**2
    return (total / (len(x) - 1)) ** 0.5


def total_reset_by_mistake(x):
    """total = 4"""
    for v in x:
        total = 0
        total += v
    return total


def leftover_name(x):
    """leftover_name = 57"""
    x_i = x[0]
    return sum(x_i * v for v in x)
