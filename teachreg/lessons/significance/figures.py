"""Lesson 8."""

import math
from functools import lru_cache

import numpy as np

from teachreg import formulas as f
from teachreg.data.mass_fits import MassFits
from teachreg.present.numbers import p_phrase, p_text
from teachreg.scenes.kit import (
    Axis,
    Curve,
    Figure,
    Lines,
    Panel,
    Points,
    Random,
    Readout,
    Sample,
    Scene,
    Table,
    Upright,
    bundled,
    choice,
    more,
    of_numbers,
    reveal,
    slider,
    toggle,
)
from teachreg.scenes.kit.figure import MOST_DRAWS
from teachreg.scenes.kit.pieces import (
    CIGARETTES,
    HOURS,
    LIFE,
    band,
    correlated,
    fitted_line,
    fixed,
    gaps,
    only_if,
    orthonormal,
    percent,
    pile,
    smoking,
    sym,
    true_line,
    unmarked,
)
from teachreg.scenes.kit.sample import normal_errors, round_the_line


class AnovaSteps(Figure):
    """Fill in the ANOVA table, one cell at a time."""

    presets = {"the whole table": {"step": 10}}

    step: int = slider("Step", 1, 1, 10)

    def scene(self) -> Scene:
        data = bundled("eighteen_points", "fertiliser", "growth")
        SS_T, SS_M, SS_Res, MS_M, MS_Res, F = (
            fixed(data(formula), 1)
            for formula in (
                f.ss_total,
                f.ss_model,
                f.ss_residual,
                f.ms_model,
                f.ms_residual,
                f.f_ratio,
            )
        )
        df_T, df_M, df_Res = (
            fixed(data(each), 0) for each in (f.df_total, f.df_model, f.df_residual)
        )
        p = data(f.p_of_f)
        steps = [
            (
                (3, 1),
                SS_T,
                f"Square each pot's distance from the mean, and add: {sym('SS_T')} = {SS_T}.",
            ),
            (
                (1, 1),
                SS_M,
                "Square each fitted value's distance from the mean, and add: "
                f"{sym('SS_M')} = {SS_M}.",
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
                f"There are {data.n} pots, and their mean uses one "
                f"degree of freedom: {data.n} − 1 = {df_T}.",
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
                "A mean square is a sum of squares per degree of freedom: "
                f"{SS_M} / {df_M} = {MS_M}.",
            ),
            (
                (2, 3),
                MS_Res,
                f"{SS_Res} / {df_Res} ≈ {MS_Res}. This estimates what one "
                "degree of freedom gets from noise alone.",
            ),
            (
                (1, 4),
                F,
                f"F = {MS_M} / {MS_Res} ≈ {F}. With no real slope, "
                "F would usually be near 1 or below.",
            ),
            (
                (1, 5),
                "< 0.001" if p < 0.001 else fixed(p, 3),
                f"With no real slope, the chance of an F at least this large is {p_text(p)}.",
            ),
        ]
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
            gaps(data.x, *ends[cell[0]], width=3),
            Lines(data.y_bar, 0, role="muted", dashed=True, label="The mean"),
            fitted_line(data),
            Points(data.x, data.y, label="Pots"),
        ]
        return Scene(
            [Panel(Axis("Fertiliser (g)", 0, 19), Axis("Growth (cm)", 10, 60), marks)],
            side=[Table(rows[:3], footer=rows[3], lit_cell=cell)],
            side_width=440,
            message=message,
            description="Growth against fertiliser for 18 pots, "
            f"beside their ANOVA table. Step {self.step}. {message}",
        )


@lru_cache(maxsize=2)
def shuffled(seed: int) -> tuple[np.ndarray, np.ndarray]:
    """The life expectancies dealt out again and again, and the t of each deal."""
    data = smoking()
    y = np.random.default_rng(seed).permuted(np.tile(data.y, (MOST_DRAWS, 1)), axis=1)
    b, se = MassFits(data.x, y).estimate([0, 1])
    return y, b / se


def _t_density(t: np.ndarray, df: int) -> np.ndarray:
    peak = math.exp(math.lgamma((df + 1) / 2) - math.lgamma(df / 2)) / math.sqrt(df * math.pi)
    return peak * (1 + t**2 / df) ** (-(df + 1) / 2)


class Shuffle(Figure):
    """Shuffle y to see what chance alone can do."""

    presets = {
        "10,000 shuffles": {"shuffles": 10_000},
        "with F": {"shuffles": 10_000, "statistic": "F", "revealed": True},
    }

    seed: int = 1
    shuffles: int = 0
    statistic: str = choice("Collect", ("t", "F"))
    revealed: bool = reveal()

    once = more("Shuffle once", "shuffles", 1)
    hundred = more("100 times", "shuffles", 100)
    ten_thousand = more("10,000 times", "shuffles", 10_000)

    def scene(self) -> Scene:
        real, (deals, all_t) = smoking(), shuffled(self.seed)
        data = Sample(real.x, deals[self.shuffles - 1]) if self.shuffles else real
        t, real_t, df = all_t[: self.shuffles], real(f.t_value), real.n - 2
        if self.statistic == "t":
            axis, values, marked, top = Axis("t", -5, 5), t, [real_t, -real_t], 0.5
            grid = np.linspace(-5, 5, 101)
            theory = _t_density(grid, df)
        else:
            axis, values, marked, top = Axis("F = t²", 0, 16), t**2, [real(f.f_ratio)], 1.3
            grid = np.linspace(0.2, 4, 100) ** 2
            theory = _t_density(np.sqrt(grid), df) / np.sqrt(grid)
        chance = [pile(values, axis, top, role="muted", label="Shuffles")]
        chance.append(
            Upright(marked, role="residual", dashed=True, label="As extreme as the real data")
        )
        chance += only_if(
            self.revealed, Curve(grid, theory, label=f"The {self.statistic} distribution")
        )
        beyond = int(np.sum(np.abs(t) >= abs(real_t)))
        message = (
            f"The real data give t = {fixed(real_t)}. In 1,000 shuffles, "
            "how many will get that far from 0?"
        )
        if self.shuffles:
            message = (
                f"{beyond:,} of {self.shuffles:,} shuffles got as far from 0 as the real "
                f"data: {percent(beyond / self.shuffles, 2)}."
            )
        if self.revealed:
            message += f" The curve's area beyond the dashes is {p_phrase(real(f.p_value))}."
        title = (
            f"{f'Shuffle {self.shuffles:,}' if self.shuffles else 'The real data'}: "
            f"t = {fixed(data(f.t_value))}"
        )
        return Scene(
            [
                Panel(CIGARETTES, LIFE, [fitted_line(data), Points(data.x, data.y)], title),
                Panel(axis, unmarked("How often", 0, top), chance, "What chance alone gives"),
            ],
            message=message,
            description=f"{title}. {message}",
        )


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
        x, noise = orthonormal(self.generator(), self.n, 2)
        p, least = (
            of_numbers(f.p_from_r, self.r, self.n),
            of_numbers(f.smallest_significant_r, self.n),
        )
        cloud = [
            Points(x, correlated(x, noise, self.r), size=3.5 if self.n < 200 else 2, opacity=0.6),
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
                Panel(Axis("x (SDs)", -3.5, 3.5), Axis("y (SDs)", -3.5, 3.5), cloud),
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


class TwoBands(Random):
    """Drop new cases on the confidence band and the prediction band."""

    presets = {"many cases": {"n": 200, "prediction": True, "revealed": True}}

    seed: int = 5
    n: int = choice("Cases n", (5, 10, 20, 50, 200), 20)
    prediction: bool = toggle("Prediction band")
    truth: bool = toggle("True line")
    revealed: bool = reveal()

    def scene(self) -> Scene:
        x = np.linspace(1, 9, self.n).round(2)
        data = round_the_line(x, 30, 4, normal_errors(self.n, 8, self.seed))
        grid = np.linspace(0, 10, 15)
        mean, single = (
            np.array([data(each, x_0=at) for at in grid]).T
            for each in (f.mean_interval, f.prediction_interval)
        )
        marks = only_if(
            self.prediction,
            band(
                grid,
                *single,
                role="residual",
                fill=0.08,
                width=1.2,
                dashed=True,
                label="95% prediction band",
            ),
        )
        marks += [
            band(grid, *mean, role="model", fill=0.25, width=1, label="95% confidence band"),
            fitted_line(data, ""),
        ]
        marks += [
            Points(x, data.y, size=3.5, opacity=0.8, label="The sample"),
            *only_if(self.truth, true_line(30, 4)),
        ]
        message = (
            "300 new students are coming. What share will land "
            "in the confidence band? Guess, then Reveal."
        )
        shares = ["?", "?"]
        if self.revealed:
            new_x, new_y = self._newcomers()
            shares = [
                percent(
                    float(
                        np.mean(
                            (np.interp(new_x, grid, low) < new_y)
                            & (new_y < np.interp(new_x, grid, high))
                        )
                    )
                )
                for low, high in (mean, single)
            ]
            marks.append(
                Points(
                    new_x,
                    new_y,
                    size=2.5,
                    role="guess",
                    shape="triangle",
                    opacity=0.7,
                    label="New cases",
                )
            )
            message = (
                f"The confidence band is for the line, and holds {shares[0]} of the new students. "
                f"The prediction band is for people. It holds {shares[1]} here, and 95% on average "
                "over many samples."
            )
            if not self.prediction:
                message += " Tick its box to see it."
        held = f"Of 300 new cases, {shares[0]} are in it, and {shares[1]} in the prediction band."
        side = [
            Readout("In the confidence band", shares[0], "model"),
            Readout("In the prediction band", shares[1], "residual"),
        ]
        return Scene(
            [Panel(HOURS, Axis("Test score, y (points)", 0, 100), marks)],
            side=side,
            side_width=175,
            message=message,
            description=f"A line fitted to {self.n} cases. Its confidence band is "
            f"{fixed(mean[1, 7] - mean[0, 7], 1)} points wide at the middle. "
            + (held if self.revealed else ""),
        )

    def _newcomers(self) -> tuple[np.ndarray, np.ndarray]:
        generator = np.random.default_rng([self.seed, 1])
        x = generator.uniform(1, 9, 300)
        return x, 30 + 4 * x + generator.normal(0, 8, 300)
