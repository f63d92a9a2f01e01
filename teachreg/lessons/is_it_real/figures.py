"""Lesson 8."""

import math
from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np

from teachreg import formulas as f
from teachreg.data.mass_fits import MassFits
from teachreg.present.numbers import p_phrase, p_text
from teachreg.scenes.kit import *

_POTS = Example(
    bundled("eighteen_points", "fertiliser", "growth"),
    Axis("Fertiliser (g)", 0, 19),
    Axis("Growth (cm)", 10, 60),
    ("fertiliser", "Growth"),
    noun="pot",
)
# An axis that went further would squash the shuffles into one bar.
_FURTHEST_T = 10


def _anova_steps(example: Example) -> list[tuple[tuple[int, int], str, str]]:
    """For each step: its cell of the table, what goes there, and why."""
    data, noun = example.sample, example.noun
    noise, whole = data(f.ms_residual), data(f.ss_total)
    # A close fit's residual sums are too small for the places that suit the rest.
    places, small = places_for(max(noise, whole / 1000), 3), places_for(noise or whole / 1000, 3)
    SS_T, SS_M, MS_M = (
        written(data(each), places) for each in (f.ss_total, f.ss_model, f.ms_model)
    )
    SS_Res, MS_Res = (written(data(each), small) for each in (f.ss_residual, f.ms_residual))
    df_T, df_M, df_Res = (fixed(data(each), 0) for each in (f.df_total, f.df_model, f.df_residual))
    ratio, p = data(f.f_ratio), data(f.p_of_f)
    F = written(ratio, places_for(ratio, 3) if ratio > 1e6 else 1)
    steps = [
        (
            (3, 1),
            SS_T,
            f"Square each {noun}'s distance from the mean, and add: {sym('SS_T')} = {SS_T}.",
        ),
        (
            (1, 1),
            SS_M,
            f"Square each fitted value's distance from the mean, and add: {sym('SS_M')} = {SS_M}.",
        ),
        (
            (2, 1),
            SS_Res,
            f"Square each residual, and add: {sym('SS_Res')} = {SS_Res}. "
            "The two parts make the total.",
        ),
        (
            (3, 2),
            df_T,
            f"There are {data.n:,} {noun}s, and their mean uses one "
            f"degree of freedom: {data.n:,} − 1 = {df_T}.",
        ),
        ((1, 2), df_M, f"The model has one slope, so it takes {df_M} degree of freedom."),
        (
            (2, 2),
            df_Res,
            f"The residuals get the rest. These add up too: {df_T} = {df_M} + {df_Res}.",
        ),
        (
            (1, 3),
            MS_M,
            f"A mean square is a sum of squares per degree of freedom: {SS_M} / {df_M} = {MS_M}.",
        ),
        (
            (2, 3),
            MS_Res,
            f"{SS_Res} / {df_Res} ≈ {MS_Res}. This estimates what one "
            "degree of freedom gets from noise alone.",
        ),
    ]
    if not noise:
        no_F = "The line fits perfectly, so F would divide by 0. It does not exist."
        return [*steps, ((1, 4), "none", no_F), ((1, 5), "none", "With no F, there is no p.")]
    usually = "With no real slope, F would usually be near 1 or below."
    chance = f"With no real slope, the chance of an F at least this large is {p_text(p)}."
    return [
        *steps,
        ((1, 4), F, f"F = {MS_M} / {MS_Res} ≈ {F}. {usually}"),
        ((1, 5), "< 0.001" if p < 0.001 else fixed(p, 3), chance),
    ]


class AnovaSteps(OnData):
    """Fill in the ANOVA table, one cell at a time."""

    presets = {"the whole table": {"step": 10}}

    example: Example = _POTS
    step: int = slider("Step", 1, 1, 10)

    def scene(self) -> Scene:
        example, data, steps = self.example, self.example.sample, _anova_steps(self.example)
        rows = [["Source  ", "     SS", "df", "     MS", "   F", "       p"]]
        rows += [[source, "", "", "", "", ""] for source in ("Model", "Residual", "Total")]
        for (row, column), value, _ in steps[: self.step]:
            rows[row][column] = value
        cell, _, message = steps[self.step - 1]
        ends = {
            1: (data.y_hat, data.y_bar, "model"),
            2: (data.y, data.y_hat, "residual"),
            3: (data.y, data.y_bar, "total"),
        }
        marks = [
            gaps(data.x, *ends[cell[0]], width=3, **example.thinned),
            Lines(data.y_bar, 0, role="muted", dashed=True, label="The mean"),
            fitted_line(data),
            cloud(data.x, data.y, label=example.plural),
        ]
        return Scene(
            [Panel(example.x, example.y, marks)],
            side=[Table(rows[:3], footer=rows[3], lit_cell=cell)],
            side_width=440 if max(len(value) for _, value, _ in steps) < 9 else 520,
            message=message,
            description=example.say("opening", "{about}, beside their ANOVA table.")
            + f" Step {self.step}. {message}",
            notes=example.notes_on("Gaps"),
        )


def _batch_size(example: Example) -> int:
    return min(MOST_DRAWS, 400_000 // example.sample.n)


@lru_cache(maxsize=2)
def deals(example: Example, seed: int, batch: int = 0) -> np.ndarray:
    """In each row, the cases in a new order. They come in batches, so that memory stays small."""
    order = np.tile(np.arange(example.sample.n), (_batch_size(example), 1))
    return np.random.default_rng([seed, batch]).permuted(order, axis=1)


@lru_cache(maxsize=256)
def _fits(example: Example, seed: int, batch: int) -> np.ndarray:
    data = example.centred
    return np.array(MassFits(data.x, data.y[deals(example, seed, batch)]).estimate([0, 1]))


def shuffled(example: Example, seed: int, count: int) -> tuple[np.ndarray, np.ndarray]:
    """The slope and the t of each of the first so many deals."""
    batches = range(math.ceil(count / _batch_size(example)))
    b, se = np.hstack([np.empty((2, 0)), *(_fits(example, seed, at) for at in batches)])[:, :count]
    with np.errstate(divide="ignore"):  # A deal can fit perfectly.
        return b, b / se


def _t_density(t: np.ndarray, df: int) -> np.ndarray:
    peak = math.exp(math.lgamma((df + 1) / 2) - math.lgamma(df / 2)) / math.sqrt(df * math.pi)
    return peak * (1 + t**2 / df) ** (-(df + 1) / 2)


class Shuffle(OnData):
    """Shuffle y to see what chance alone can do."""

    presets = {
        "10,000 shuffles": {"shuffles": 10_000},
        "with F": {"shuffles": 10_000, "statistic": "F", "revealed": True},
    }

    example: Example = replace(SMOKING, wording={"opening": ""})
    seed: int = 1
    shuffles: int = 0
    statistic: str = choice("Collect", ("t", "F"))
    revealed: bool = reveal()

    once = more("Shuffle once", "shuffles", 1)
    hundred = more("100 times", "shuffles", 100)
    ten_thousand = more("10,000 times", "shuffles", 10_000)

    def scene(self) -> Scene:
        example, real = self.example, self.example.sample
        b, t = shuffled(example, self.seed, self.shuffles)
        data, real_t = self._latest(), real(f.t_value)
        chance = self._chance(t, real_t)
        # The slopes rank the deals as t does, and exist for a perfect fit. A tie counts.
        beyond = int(np.sum(np.abs(b) >= abs(real.b) - 1e-9 * example.steepness))
        message = (
            f"The real data give {_t_of(real)}. In 1,000 shuffles, "
            "how many will get that far from 0?"
        )
        if self.shuffles:
            message = (
                f"{beyond:,} of {self.shuffles:,} shuffles got as far from 0 as the real "
                f"data: {percent(beyond / self.shuffles, 2)}."
            )
        if self.revealed and math.isfinite(real_t):
            message += f" The curve's area beyond the dashes is {p_phrase(real(f.p_value))}."
        if not abs(real_t) <= _FURTHEST_T:
            message += " The dashes for the real data are off the plot."
        drawn = t if self.statistic == "t" else t**2
        if np.sum(np.abs(drawn) > chance.x.high) > 2 + self.shuffles / 100:
            message += off_the_plot(drawn, chance.x, "shuffles")
        title = (
            f"{f'Shuffle {self.shuffles:,}' if self.shuffles else 'The real data'}: {_t_of(data)}"
        )
        return Scene(
            [
                Panel(example.x, example.y, [fitted_line(data), cloud(data.x, data.y)], title),
                chance,
            ],
            message=message,
            description=f"{example.say('opening', '{about}. ')}{title}. {message}",
            notes=example.notes,
        )

    def _latest(self) -> Sample:
        real = self.example.sample
        if not self.shuffles:
            return real
        batch, row = divmod(self.shuffles - 1, _batch_size(self.example))
        return Sample(real.x, real.y[deals(self.example, self.seed, batch)[row]])

    def _chance(self, t: np.ndarray, real_t: float) -> Panel:
        df = self.example.sample.n - 2
        reach = 1.05 * abs(real_t) if abs(real_t) <= _FURTHEST_T else 0
        if self.statistic == "t":
            axis = Axis("t", -max(5, reach), max(5, reach))
            values, marked, top = t, [real_t, -real_t], 0.5
            grid = np.linspace(axis.low, axis.high, 101)
            theory = _t_density(grid, df)
        else:
            axis = Axis("F = t²", 0, max(4, reach) ** 2)
            values, marked, top = t**2, [real_t**2], 1.3
            grid = np.linspace(0.2, max(4, reach), 100) ** 2
            theory = _t_density(np.sqrt(grid), df) / np.sqrt(grid)
        # Few cases have few orders, and so tall bars.
        heap = pile(values, axis, top, role="muted", label="Shuffles")
        if self.example.sample.n < 8:
            top = max(top, 1.05 * np.max(getattr(heap, "y1", 0), initial=0))
        marks = [
            heap,
            Upright(marked, role="residual", dashed=True, label="As extreme as the real data"),
            *only_if(
                self.revealed, Curve(grid, theory, label=f"The {self.statistic} distribution")
            ),
        ]
        return Panel(axis, unmarked("How often", 0, top), marks, "What chance alone gives")


def _t_of(data: Sample) -> str:
    t = data(f.t_value)
    return f"t = {fixed(t)}" if math.isfinite(t) else "a perfect fit, with an infinite t"


class SameCorrelation(Random):
    """Hold r still and let the sample grow."""

    presets = {
        "just significant": {"n": 100},
        "tiny and significant": {"r": 0.07, "n": 1000},
        "large and not": {"r": 0.6, "n": 10},
    }

    n: int = choice("Cases n", (10, 20, 50, 80, 100, 150, 200, 500, 1000), 20)
    r: float = slider("Correlation r", 0.197, 0, 0.9, 0.001)

    def scene(self) -> Scene:
        x, y = standard_cloud(self.generator(), self.n, self.r)
        p, least = (
            of_numbers(f.p_from_r, self.r, self.n),
            of_numbers(f.smallest_significant_r, self.n),
        )
        crowd = [
            Points(x, y, size=3.5 if self.n < 200 else 2, opacity=0.6),
            Lines(0, self.r, role="model", width=2.5),
        ]
        sizes = np.unique(np.geomspace(8, 1200, 24).round())
        edge = np.array([of_numbers(f.smallest_significant_r, size) for size in sizes])
        region = [
            band(
                np.log10(sizes),
                edge,
                np.ones(len(edge)),
                role="model",
                fill=0.12,
                width=1.5,
                label="Significant at 0.05",
            ),
            Points(
                np.log10(self.n), self.r, role="guess", shape="diamond", size=6, label="This sample"
            ),
        ]
        by_n = Axis("Cases, n", np.log10(8), np.log10(1200), {1: "10", 2: "100", 3: "1,000"})
        verdict = "significant" if p < 0.05 else "not significant"
        return Scene(
            [
                Panel(Axis("x (SDs)", -3.5, 3.5), Axis("y (SDs)", -3.5, 3.5), crowd),
                Panel(by_n, Axis("Correlation, r", 0, 1), region),
            ],
            side=[
                Readout("p", p_text(p)),
                Readout("R²", percent(self.r**2, 1), "model", self.r**2),
                Readout("r needed at this n", fixed(math.ceil(1000 * least) / 1000, 3)),
            ],
            side_width=150,
            message=f"With {self.n:,} cases this r is {verdict}. Whatever n is, x accounts for "
            f"{percent(self.r**2, 1)} of the variation in the sample's y.",
            description=f"{self.n:,} points with r = {fixed(self.r, 3)}: "
            f"p is {p_text(p)}, which is {verdict}.",
        )


def _bands(data: Sample, grid: np.ndarray) -> list[np.ndarray]:
    """The low and high edges of the confidence band, and those of the prediction band."""
    formulas = f.mean_interval, f.prediction_interval
    return [np.array([data(each, x_0=at) for at in grid]).T for each in formulas]


def _drawn_bands(data: Sample, grid: np.ndarray, edges: Any, prediction: bool) -> list[Mark]:
    single = band(grid, *edges[1], role="residual", fill=0.08, width=1.2, dashed=True)
    return [
        *only_if(prediction, replace(single, label="95% prediction band")),
        band(grid, *edges[0], role="model", fill=0.25, width=1, label="95% confidence band"),
        fitted_line(data, ""),
    ]


def _held(grid: np.ndarray, edges: Any, x: np.ndarray, y: np.ndarray) -> list[str]:
    """The share of these cases in each band."""
    inside = ((np.interp(x, grid, low) < y) & (y < np.interp(x, grid, high)) for low, high in edges)
    return [percent(float(each.mean())) for each in inside]


def _shares(shares: list[str]) -> list[Readout]:
    return [
        Readout("In the confidence band", shares[0], "model"),
        Readout("In the prediction band", shares[1], "residual"),
    ]


class TwoBands(Random):
    """Drop new cases on the confidence band and the prediction band."""

    takes = ("x", "y")
    presets = {"many cases": {"n": 200, "prediction": True, "revealed": True}}

    seed: int = 5
    n: int = choice("Cases n", (5, 10, 20, 50, 200), 20)
    prediction: bool = toggle("Prediction band")
    truth: bool = toggle("True line")
    revealed: bool = reveal()

    @classmethod
    def on(cls, example: Example) -> Any:
        return _BandsOnData.on(example)

    def scene(self) -> Scene:
        x = np.linspace(1, 9, self.n).round(2)
        data = round_the_line(x, 30, 4, normal_errors(self.n, 8, self.seed))
        grid = np.linspace(0, 10, 15)
        edges = _bands(data, grid)
        marks = [
            *_drawn_bands(data, grid, edges, self.prediction),
            Points(x, data.y, size=3.5, opacity=0.8, label="The sample"),
            *only_if(self.truth, true_line(30, 4)),
        ]
        message = (
            "300 new students are coming. What share will land "
            "in the confidence band? Guess, then Reveal."
        )
        shares, held = ["?", "?"], ""
        if self.revealed:
            new = self._newcomers()
            shares = _held(grid, edges, *new)
            marks.append(
                Points(
                    *new, size=2.5, role="guess", shape="triangle", opacity=0.7, label="New cases"
                )
            )
            message = (
                f"The confidence band is for the line, and holds {shares[0]} of the new students. "
                f"The prediction band is for people. It holds {shares[1]} here, and 95% on average "
                "over many samples."
            )
            if not self.prediction:
                message += " Tick its box to see it."
            held = (
                f"Of 300 new cases, {shares[0]} are in it, and {shares[1]} in the prediction band."
            )
        return Scene(
            [Panel(HOURS, SCORE, marks)],
            side=_shares(shares),
            side_width=175,
            message=message,
            description=f"A line fitted to {self.n} cases. Its confidence band is "
            f"{fixed(np.ptp(edges[0][:, 7]), 1)} points wide at the middle. {held}",
        )

    def _newcomers(self) -> tuple[np.ndarray, np.ndarray]:
        generator = np.random.default_rng([self.seed, 1])
        x = generator.uniform(1, 9, 300)
        return x, 30 + 4 * x + generator.normal(0, 8, 300)


@lru_cache(maxsize=8)
def _own_bands(example: Example) -> tuple[np.ndarray, list[np.ndarray]]:
    grid = np.linspace(example.x.low, example.x.high, 81)
    return grid, _bands(example.sample, grid)


class _BandsOnData(OnData):
    """The confidence band and the prediction band, and how many of the cases each holds."""

    prediction: bool = toggle("Prediction band", True)
    revealed: bool = reveal()

    def scene(self) -> Scene:
        example, data = self.example, self.example.sample
        grid, edges = _own_bands(example)
        message = "What share of these cases are in each band? Guess, then Reveal."
        shares = ["?", "?"]
        if self.revealed:
            shares = _held(grid, edges, data.x, data.y)
            message = (
                f"The confidence band is for the line, and holds {shares[0]} of these cases. The "
                f"prediction band holds {shares[1]} of them. If the model is right, such bands "
                "hold 95% of new cases on average."
            )
        if is_perfect := not data(f.ss_residual):
            message = "Every case is exactly on the line, so neither band has any width."
        marks = [*_drawn_bands(data, grid, edges, self.prediction), cloud(data.x, data.y)]
        width = 2 * data(f.se_mean, x_0=data.x_bar) * of_numbers(f.t_critical, 0.95, data.n - 2)
        return Scene(
            [Panel(example.x, axis_over(example.y.label, data.y, edges[1]), marks)],
            side=[] if is_perfect else _shares(shares),
            side_width=175,
            message=message,
            description=f"{example.say('opening', '{about}.')} At the mean x, the confidence band "
            f"is {written(width, places_for(width, 3))} wide. {message}",
            notes=example.notes,
        )
