"""A caption is a claim: each is checked against what is drawn, across the states of its figure."""

import re
from itertools import permutations

import numpy as np
import pytest
from scenes.reading import (
    DATA_SETS,
    curve_t,
    fitted,
    marks,
    numbers,
    on,
    points,
    pressed,
    printed,
    readouts,
    spread_ratio,
    sweep,
)
from scipy import stats
from statsmodels.stats.stattools import durbin_watson

import teachreg as tr
from teachreg.scenes.kit import Area, Curve, Lines, Points, Rectangles, Segments
from teachreg.scenes.kit.catalogue import figures

X, Y = tr.dataset("smoking").to_numpy(float).T
SMOKING = fitted(Y, X)
SEEDS = range(8)


def close(printed, value, places):
    return abs(printed - value) <= 0.5 * 10**-places + 1e-9


def outside(values, axis):
    return int(np.sum((values < axis.low) | (values > axis.high)))


def counted_outside(message, what):
    found = re.search(rf"([\d,]+) of the {what} fell outside", message)
    return numbers(found[1])[0] if found else 0


def test_line_plus_noise_speaks_of_bells_only_when_they_are_drawn():
    for state, scene in sweep("line_plus_noise", "bells", "n", sigma=[0, 6, 15], beta=[-6, 5]):
        x, y = points(scene)
        misses = np.abs(y - state.alpha - state.beta * x)
        assert ("bell" in scene.message) == bool(marks(scene, Area))
        assert ("exactly on the line" in scene.message) == (misses.max() == 0)
        assert readouts(scene)[2] == np.sum(misses <= state.sigma)
        assert counted_outside(scene.message, "points") == outside(y, scene.panels[0].y)


def test_hidden_line_describes_the_points_and_not_the_hidden_truth():
    against_the_truth = 0
    for _, scene in sweep("hidden_line", n=[6, 25], sigma=[0, 15], seed=range(60)):
        r = stats.pearsonr(*points(scene))[0]
        assert ("tend to rise" in scene.description) == (r >= 0.3)
        assert ("tend to fall" in scene.description) == (r <= -0.3)
        (truth,) = marks(scene, Lines, role="truth")
        assert numbers(scene.message)[0] == abs(truth.b)
        against_the_truth += r * truth.b < 0
    assert against_the_truth


def test_sum_steps_keeps_a_true_running_total():
    y = np.array([6, 9, 4, 7, 9])
    terms = {"Σ y": y, "Σ y²": y**2, "Σ (y − ȳ)": y - 7, "Σ (y − ȳ)²": (y - 7) ** 2}
    for state, scene in sweep("sum_steps", "which", "case"):
        assert numbers(scene.message)[-1] == terms[state.which][: state.case].sum()
        assert ("last case" in scene.message) == (state.case == 5)


def test_no_flat_line_beats_the_bottom_of_the_bowl():
    for state, scene in sweep("flat_line", c=np.arange(0, 12.1, 0.75)):
        mean, least, yours = numbers(scene.message)
        assert close(yours, np.sum((points(scene)[1] - state.c) ** 2), 2)
        assert (mean, least) == (7, 18)
        assert yours >= least


def test_standardizing_keeps_the_bars_and_the_long_tail():
    shapes = []
    for _, scene in sweep("standardize", "step"):
        (bars,) = marks(scene, Rectangles)
        shapes.append(bars.y1 / bars.y1.max())
    np.testing.assert_allclose(shapes, [shapes[0]] * 3)
    assert stats.skew(tr.dataset("engel").income) > 2


def test_your_lines_gap_is_the_difference_of_the_printed_sums():
    for _, scene in sweep("your_line", left=[70, 84.3, 84.5, 99], right=[45, 57.4, 57.9, 80]):
        _, yours, _, best = readouts(scene)
        assert close(best, SMOKING.ssr, 1)
        if "matches" in scene.message:
            assert yours == best
        else:
            assert numbers(scene.message)[1] == pytest.approx(yours - best)


def test_the_maps_lowest_point_is_the_fit():
    ((_, scene),) = sweep("error_map")
    assert numbers(scene.message) == pytest.approx(SMOKING.params, abs=0.005)


def test_every_spin_has_residuals_that_cancel():
    for _, scene in sweep("spin", b=np.arange(-1, 0.9, 0.1)):
        (line,) = marks(scene, Lines)
        e = Y - line.a - line.b * X
        assert readouts(scene)[1:] == pytest.approx([e.sum(), e @ e], abs=0.05)


def test_each_line_wins_by_its_own_score():
    for _, scene in sweep("lengths_or_squares", "which"):
        squares, lengths = (Y - line.a - line.b * X for line in marks(scene, Lines))
        assert squares @ squares < lengths @ lengths
        assert np.abs(lengths).sum() < np.abs(squares).sum()


def test_the_fit_is_called_flatter_than_the_long_axis_only_when_it_is():
    for _, scene in sweep("long_axis", "r"):
        x, y = points(scene)
        across, up = np.linalg.eigh(np.cov(x, y))[1][:, -1]
        assert up / across == pytest.approx(1)
        assert ("is flatter" in scene.message) == (np.polyfit(x, y, 1)[0] < 0.999)


def test_signed_rectangles_places_each_case():
    for preset in [None, *figures()["signed_rectangles"].presets]:
        for case in range(1, 6):
            scene = figures()["signed_rectangles"].starting(preset, case=case).scene()
            dx, dy = ((each - each.mean())[case - 1] for each in points(scene))
            said = [word in scene.message for word in ("right of", "left of", "above", "below")]
            assert said == [dx > 0, dx < 0, dy > 0, dy < 0]
            assert close(numbers(scene.message)[-1], dx * dy, 2)


def test_the_slope_is_called_r_only_in_standard_units():
    for _, scene in sweep("change_units", "length", "mass"):
        fit = stats.linregress(*points(scene))
        assert ("slope is r" in scene.message) == np.isclose(fit.slope, fit.rvalue)
        assert readouts(scene)[0] == pytest.approx(fit.slope, rel=0.005)


def test_steep_or_strong_names_the_steeper_and_the_stronger():
    for _, scene in sweep("steep_or_strong", "r", b=[0.1, 0.3, 0.35, 1.2], seed=[1, 2]):
        A, B = (stats.linregress(*points(scene, panel)) for panel in (0, 1))
        for gap, words in (
            (A.slope - B.slope, "is steeper"),
            (A.rvalue - B.rvalue, "has the larger r"),
        ):
            assert (f"A {words}" in scene.message) == (gap > 1e-6)
            assert (f"B {words}" in scene.message) == (gap < -1e-6)
        hidden = outside(points(scene, 1)[1], scene.panels[1].y)
        assert counted_outside(scene.message, "points of B") == hidden


def test_swapped_misses_run_the_way_that_is_said():
    for _, scene in sweep("swap_axes", "predict"):
        (misses,) = marks(scene, Segments)
        assert ("sideways" in scene.message) == np.array_equal(misses.y0, misses.y1)


def test_read_the_line_knows_where_the_data_end():
    for state, scene in sweep("read_the_line", "x_0"):
        y_hat = SMOKING.params @ [1, state.x_0]
        assert ("inside" in scene.message) == (X.min() <= state.x_0 <= X.max())
        assert ("this little" in scene.message) == (state.x_0 < X.min())
        assert ("negative" in scene.message) == (y_hat < 0) == (readouts(scene)[1] < 0)


def test_beyond_the_data_reports_its_miss():
    ((_, scene),) = sweep("beyond_the_data")
    _, line, real = readouts(scene)
    assert close(line, np.polyval(np.polyfit(*points(scene), 1), 1983), 1)
    assert numbers(scene.message)[0] == pytest.approx(real - line)


def test_back_to_the_mean_says_which_side_the_group_is_on():
    for _, scene in sweep("back_to_the_mean", "group", r=[0, 0.5, 1], seed=SEEDS):
        for scores, sentence in zip(points(scene, role="total"), scene.message.split("Now")):
            gap = round(scores.mean(), 1) - 60
            assert ("above" in sentence, "below" in sentence) == (gap > 0, gap < 0)
            assert not gap or close(numbers(sentence)[0], abs(gap), 1)


def test_three_sums_writes_equals_only_where_the_printed_numbers_add_up():
    signs = set()
    rounded_apart = [[1, 3, 5, 7, 9], [6.5, 9.5, 5.0, 6.0, 10.0]]
    for x, y in [*np.random.default_rng(1).integers(0, 21, (40, 2, 5)) / 2, rounded_apart]:
        message = figures()["three_sums"](x=tuple(x), y=tuple(y)).scene().message
        for sentence in message.split("\u2003")[:2]:
            total, model, residual = numbers(sentence)[-3:]
            assert ("=" in sentence) == np.isclose(total, model + residual)
            signs.add("=" in sentence)
        assert close(model, fitted(y, x).ess, 2)
    assert signs == {True, False}


def test_the_parts_fill_the_total_only_where_the_printed_numbers_do():
    filled = []
    for state, scene in sweep("tilt", "b"):
        total, model, residual, both = readouts(scene)
        (line,) = marks(scene, Lines, role="guess")
        assert close(residual, np.sum((Y - line.a - line.b * X) ** 2), 0)
        assert both == model + residual
        if both == total:
            filled.append(state.b)
            assert ("fill the total" in scene.message) == np.isclose(line.b, SMOKING.params[1])
        else:
            assert numbers(scene.message) == [abs(both - total)]
            assert ("more" in scene.message) == (both > total)
    assert filled == [-0.628, 0]


@pytest.mark.parametrize("goal", [-0.628, 0])
@pytest.mark.parametrize("up", [1, -1])
def test_the_arrow_keys_cannot_jump_the_fit_or_the_mean_or_stick_there(goal, up):
    for steps in range(21, 41):  # Every start that is between one press and two away.
        once = pressed(figures()["tilt"](b=goal - up * steps * 0.002), up)
        assert goal in (once.b, pressed(once, up).b)
    assert up * (pressed(figures()["tilt"](b=goal), up).b - goal) > 0.03


def test_the_miss_that_is_left_is_that_of_the_cloud():
    for _, scene in sweep("error_left", r=np.linspace(0, 1, 11)):
        x, y = points(scene)
        _, left, gone, _ = numbers(scene.message)
        assert close(left, 100 * fitted(y, x).resid.std() / y.std(), 1)
        assert left + gone == pytest.approx(100)


def test_many_samples_describes_the_pile_that_is_there():
    for state, scene in sweep("many_samples", samples=[1, 49, 50], sigma=[2, 20], spread=[1, 5]):
        assert ("histograms" in scene.description) == bool(marks(scene, Rectangles, 1))
        assert ("One fitted line" in scene.description) == (state.samples == 1)
        x = points(scene)[0]
        theory = numbers(scene.message.split("Theory")[1])[1]
        assert close(theory, state.sigma / np.sqrt(np.sum((x - x.mean()) ** 2)), 2)
        if state.samples == 49:
            b = points(scene, 1)[0]
            assert numbers(scene.message)[1:3] == pytest.approx(
                [b.mean(), b.std(ddof=1)], abs=0.005
            )
            assert counted_outside(scene.message, "slopes") == outside(b, scene.panels[1].x)


def test_the_longest_message_of_many_samples_fits():
    ((_, scene),) = sweep("many_samples", samples=[20_000], sigma=[20], spread=[1], n=[5])
    assert counted_outside(scene.message, "slopes") > 10_000


def test_squared_residuals_never_exceed_squared_errors():
    for _, scene in sweep("errors_and_residuals", seed=SEEDS):
        x, y = points(scene)
        errors, residuals = numbers(scene.description)[-2:]
        assert close(errors, np.sum((y - 30 - 5 * x) ** 2), 0)
        assert close(residuals, fitted(y, x).ssr, 0)
        assert residuals <= errors


def test_the_ladder_counts_the_bars_that_miss():
    for _, scene in sweep("interval_ladder", "level", "n", seed=[1, 2]):
        bars = marks(scene, Segments)
        missed = sum(np.sum((each.y0 > 5) | (each.y1 < 5)) for each in bars)
        assert numbers(scene.message) == [100 - missed, missed]


def test_the_anova_steps_add_up_as_printed():
    *_, (_, scene) = sweep("anova_steps", "step")
    table, fit = scene.side[0], fitted(*points(scene)[::-1])
    model, residual, total = (numbers(" ".join(row)) for row in [*table.rows[1:], table.footer])
    assert np.add(model[:2], residual[:2]) == pytest.approx(total)
    assert model[:4] == pytest.approx([fit.ess, 1, fit.mse_model, fit.fvalue], abs=0.05)
    assert "< 0.0001" in scene.message
    assert fit.f_pvalue < 0.0001


def test_shuffles_are_counted_against_the_dashes():
    for state, scene in sweep("shuffle", "statistic", shuffles=[1, 49], seed=SEEDS):
        t = points(scene, 1)[0] ** (0.5 if state.statistic == "F" else 1)
        beyond, *_, p = numbers(scene.message)
        assert beyond == np.sum(np.abs(t) >= abs(SMOKING.tvalues[1]))
        assert close(p, SMOKING.pvalues[1], 4)


@pytest.mark.parametrize("n", figures()["same_correlation"].controls()["n"].options)
def test_the_verdict_the_p_and_the_r_needed_agree_at_the_edge(n):
    t = stats.t.isf(0.025, n - 2)
    edge = round(t / np.sqrt(t**2 + n - 2), 3)
    for state, scene in sweep("same_correlation", n=[n], r=np.round(edge + [-0.001, 0, 0.001], 3)):
        significant = stats.pearsonr(*points(scene))[1] < 0.05
        p, _, needed = readouts(scene)
        assert ("is significant" in scene.message) == significant == (state.r >= needed)
        assert (p < 0.05 or "<" in scene.side[0].value) == significant


def test_two_bands_counts_the_new_cases_in_each():
    for state, scene in sweep("two_bands", "n", "prediction", seed=[1, 5]):
        (x, y), (new_x, new_y) = points(scene), points(scene, role="guess")
        bands = fitted(y, x).get_prediction(np.column_stack([np.ones(300), new_x]))
        for said, for_people in zip(numbers(scene.message), (False, True)):
            low, high = bands.conf_int(obs=for_people).T
            assert said == pytest.approx(100 * np.mean((low < new_y) & (new_y < high)), abs=1.2)
        assert ("Tick" in scene.message) == (not state.prediction)


def test_break_one_draws_the_truth_that_its_samples_scatter_round():
    for state, scene in sweep("break_one", "broken", strength=[1]):
        (truth,), (x, y) = marks(scene, Curve, role="truth"), state.samples()
        on_average = np.abs(y.mean(axis=0) - np.interp(x, truth.x, truth.y)).max() < 2
        assert on_average == (truth.label != "True effect of x alone")
        assert (truth.label == "True curve") == (np.ptp(np.diff(truth.y)) > 0.01)


def test_break_one_claims_only_the_patterns_that_its_sample_shows():
    seen = {}
    kinds = ["a curve", "a fan", "skewed errors", "linked neighbours"]
    for state, scene in sweep("break_one", broken=kinds, strength=[0.1, 0.3, 1], seed=range(3)):
        x, y = points(scene)
        e = fitted(y, x).resid
        shows = {
            "a curve": curve_t(x, y) < -2,
            "a fan": spread_ratio(x, e) > 1.5,
            "skewed errors": stats.skew(e) > 0.7,
            "linked neighbours": durbin_watson(e) < 1.6,
        }[state.broken]
        assert ("hardly shows" in scene.message) == (not shows)
        seen.setdefault(state.broken, set()).add(bool(shows))
    assert all(both == {True, False} for both in seen.values())


def test_break_one_judges_bias_and_coverage_by_its_own_numbers():
    for state, scene in sweep("break_one", "broken", "strength"):
        (truth,), (x, y) = marks(scene, Curve, role="truth"), state.samples()
        b, a = np.polyfit(x, y.T, 1)
        s = np.sqrt(np.sum((y - a[:, None] - b[:, None] * x) ** 2, axis=1) / 48)
        S_xx, reach = np.sum((x - x.mean()) ** 2), stats.t.isf(0.025, 48) * s
        miss_at_9 = a + 9 * b - np.interp(9, truth.x, truth.y)
        coverage = [
            100 * np.mean(np.abs(b - 4) < reach / np.sqrt(S_xx)),
            100 * np.mean(np.abs(miss_at_9) < reach * np.sqrt(1 / 50 + (9 - x.mean()) ** 2 / S_xx)),
        ]
        printed = readouts(scene)[1::2]
        assert printed == pytest.approx(coverage, abs=0.51)
        for words, low, high in [
            ("miss far too often", 0, 79),
            ("miss too often", 80, 92),
            ("keep their promise", 93, 97),
            ("wider than", 98, 100),
        ]:
            assert (words in scene.message) == any(low <= each <= high for each in printed)
        bias = {
            "a curve": "the slope is right, but ŷ at 9 is too high",
            "a lurking variable": "Both estimates are too high",
        }
        assert bias.get(state.broken, "Both estimates are right") in scene.message


def test_the_line_up_keeps_its_secret_until_asked():
    for data in figures()["line_up"].controls()["data"].options:
        rounds = sweep("line_up", data=[data], seed=SEEDS, revealed=[False])
        words = {(s.message, s.description, *(p.title for p in s.panels)) for _, s in rounds}
        assert len(words) == 1


def test_other_data_start_a_new_round_of_the_line_up():
    live = tr.figure("line_up", pick="B", measured=True, revealed=True)
    data, pick, measured, revealed, *_ = live.widget.children[1].children
    data.value = "food spending"
    assert (pick.value, measured.value, revealed.value) == ("?", False, False)
    assert live.state == figures()["line_up"](data="food spending")


def test_the_line_up_says_what_sets_the_real_plot_apart_and_never_clears_it():
    expected = {"Chinstrap": "no proof", "all": "bends more", "food": "fans out more"}
    for state, scene in sweep("line_up", "data", pick=["?", "C"], measured=[True], seed=SEEDS):
        real = next(at for at, panel in enumerate(scene.panels) if "real" in panel.title)
        plots = [points(scene, at) for at in range(6)]
        fans, bends = ([measure(*plot) for plot in plots] for measure in (spread_ratio, curve_t))
        said = numbers(scene.description)[1:13]
        assert said == pytest.approx(np.ravel([fans, bends], "F"), abs=0.051)
        assert expected[state.data.split()[0]] in scene.message
        assert "fans" not in scene.message or np.argmax(fans) == real
        assert "bends" not in scene.message or np.argmax(np.abs(bends)) == real
        assert ("your pick" in scene.message) == (state.pick == "ABCDEF"[real])


def test_neighbours_tells_what_is_drawn_from_what_was_simulated():
    by_chance = 0
    for state, scene in sweep("neighbours", rho=[-0.9, -0.1, 0, 0.1, 0.9], seed=range(30)):
        DW = durbin_watson(points(scene)[1])
        assert ("is low" in scene.message, "is high" in scene.message) == (DW < 1.6, DW > 2.4)
        assert ("hardly shows" in scene.message) == (state.rho != 0 and 1.6 <= DW <= 2.4)
        chance = (DW < 1.6 and state.rho <= 0) or (DW > 2.4 and state.rho >= 0)
        assert ("is chance" in scene.message) == chance
        by_chance += chance
    assert by_chance
    for _, scene in sweep("neighbours", errors=["+ + − − pattern", "US spending"]):
        assert ("near 2" in scene.message) == (abs(durbin_watson(points(scene)[1]) - 2) < 0.1)


def test_weights_measures_the_residuals_that_it_draws():
    for state, scene in sweep("weights", "weights"):
        assert close(numbers(scene.message)[0], spread_ratio(*points(scene, 1)), 1)
        assert ("weighted" in scene.message) == (state.weights != "all equal")


def test_anscombes_sets_are_what_they_are_called():
    ((_, scene),) = sweep("anscombe")
    _, (x, y), third, fourth = (points(scene, panel) for panel in range(4))
    assert fitted(y, x, x**2).rsquared > 0.9999
    assert np.sum(np.abs(fitted(*third[::-1]).get_influence().resid_studentized_external) > 3) == 1
    assert sorted(np.unique(fourth[0], return_counts=True)[1]) == [1, 10]


def test_a_dragged_case_is_judged_by_each_of_its_gauges():
    kinds = set()
    for state, scene in sweep("drag_a_case", x=range(16), y=range(0, 111, 5)):
        x, y = points(scene)
        case = fitted(np.r_[y, state.y], np.r_[x, state.x]).get_influence()
        t, D = case.resid_studentized_external[-1], case.cooks_distance[0][-1]
        truth = abs(t) > 2.005, case.hat_matrix_diag[-1] > 2 * 2 / 12, D > 1.005
        words = "An outlier", "high leverage", "is influential"
        assert tuple(word in scene.message for word in words) == truth
        assert "so far out" not in scene.message or truth[1]
        kinds.add(truth)
    assert (False, True, True) in kinds


def test_clean_samples_counts_its_points_and_quotes_its_own_shares():
    for _, scene in sweep("clean_samples", "n", seed=range(3)):
        z = np.abs(np.concatenate([each.y for each in marks(scene, Points)]))
        for readout, cut, allowed in zip(scene.side[::2], (3.29, 2.58, 1.96), (0, 0.01, 0.05)):
            assert numbers(readout.value)[0] == np.sum(z > cut)
            assert ("Yes" in readout.value) == (np.mean(z > cut) > allowed)
        shares = readouts(scene)[1::2]
        assert numbers(scene.message)[1:] == [min(shares), max(shares)]


def test_the_two_groups_of_flippers_are_as_far_apart_as_is_said():
    *partly, (_, wholly) = sweep("remove_the_other", "removed")
    for _, scene in partly:
        short, long = (np.mean(points(scene, role=role), axis=1) for role in ("guess", "truth"))
        across, up = numbers(scene.message)
        assert close(across, (long - short)[0], 1)
        assert close(up, (long - short)[1], 0)
        assert min(across, up) > 0
    birds = tr.dataset("penguins").dropna(subset="body_mass_g")
    both = fitted(birds.body_mass_g.to_numpy(), birds.bill_length_mm, birds.flipper_length_mm)
    assert readouts(wholly) == pytest.approx([both.params[1]] * 2, abs=0.05)


def test_every_species_has_a_rising_slope_of_its_own():
    ((_, scene),) = sweep("penguin_flip")
    slopes = [np.polyfit(each.x, each.y, 1)[0] for each in marks(scene, Points)]
    assert len(slopes) == 3
    assert min(slopes) > 0 > readouts(scene)[0]


def test_speed_is_said_to_help_only_when_it_does():
    without, with_it = (sweep("suppressor", "mix", speed_in=[it]) for it in (False, True))
    for (_, before), (_, after) in zip(without, with_it):
        gain = stats.pearsonr(*points(after, 1))[0] - stats.pearsonr(*points(before, 1))[0]
        assert ("closer to pure skill" in after.message) == (gain > 1e-9)
        assert stats.pearsonr(*points(before))[0] == pytest.approx(0, abs=1e-9)


def test_overlap_says_how_far_the_cloud_has_stretched():
    sds = []
    for _, scene in sweep("overlap", r=[0, 0.2, 0.4, 0.8, 0.99]):
        b_1, b_2 = points(scene, 1)
        sds.append((b_1.std(), (b_1 + b_2).std()))
        said = numbers(scene.message) or [1]
        assert said[0] == pytest.approx(sds[-1][0] / sds[0][0], rel=0.07)
        assert sds[-1][1] <= sds[0][1] * 1.02
        assert stats.ttest_1samp(b_1, 1).pvalue > 0.01


@pytest.mark.parametrize("preset", figures()["overlap"].presets)
def test_a_preset_has_the_vif_that_it_is_named_for(preset):
    assert numbers(figures()["overlap"].starting(preset).scene().side[0].value) == numbers(preset)


def test_the_order_of_blocks_never_moves_the_final_slopes():
    states = tr.dataset("state_crime").drop("District of Columbia")
    full = fitted(states.murder.to_numpy(), states.poverty, states.hs_grad, states.urban)
    for _, scene in sweep("block_order", "order"):
        gains, slopes = zip(*(numbers(" ".join(row)) for row in scene.side[0].rows[1:]))
        assert slopes == pytest.approx(full.params[1:], abs=0.0005)
        assert sum(gains) == pytest.approx(full.rsquared, abs=0.0015)


def test_the_ellipse_sets_its_task_only_where_it_can_be_done():
    def done(crowd, case):
        people = np.vstack([crowd, case])
        z = stats.zscore(people, ddof=1)[-1]
        return np.abs(z).max() <= 1.5 and z @ np.linalg.solve(np.corrcoef(people.T), z) > 9

    for state, scene in sweep("ellipse", "r"):
        crowd = np.column_stack(points(scene))
        places = [(x, y) for x in range(183, 188) for y in range(53, 58) if done(crowd, (x, y))]
        assert ("Find a place" in scene.message) == bool(places)
        for x, y in places[:1]:
            assert "Only the combination" in state.but(x=x, y=y).scene().message


def test_pure_noise_explains_a_negative_r_squared_only_when_it_has_one():
    signs = set()
    for _, scene in sweep("pure_noise", kept=[1, 8], seed=range(20)):
        predicted, y = points(scene, 2)
        R2 = 1 - np.sum((y - predicted) ** 2) / np.sum((y - y.mean()) ** 2)
        assert close(numbers(scene.message)[1], R2, 2)
        assert ("worse than guessing" in scene.message) == (R2 < -0.005)
        signs.add(bool(R2 < -0.005))
    assert signs == {True, False}


def test_more_predictors_calls_none_real_when_none_is():
    for state, scene in sweep("more_predictors", "truth", revealed=[False]):
        assert ("No predictor is real" in scene.message) == (state.truth == 0)


def test_steins_curve_is_the_nearest_to_new_cases():
    for state, scene in sweep("more_predictors", "n", truth=[0, 0.5, 0.9], k=[5, 15]):
        R2, adjusted, stein, on_new = readouts(scene)
        # With 20 cases and 15 predictors, an average of 400 has a standard error of 0.03.
        assert adjusted == pytest.approx(state.truth, abs=0.07)
        assert abs(stein - on_new) <= min(abs(adjusted - on_new), abs(R2 - on_new)) + 1e-9


def test_power_is_said_to_meet_the_aim_only_when_it_does():
    sizes = [15, 100, 105, 260, 500]
    for state, scene in sweep("power_curve", n=sizes, truth=[0.01, 0.04, 0.1, 0.5], k=[1, 3, 10]):
        df, shift = state.n - state.k - 1, state.n * state.truth / (1 - state.truth)
        power = stats.ncf.sf(stats.f.isf(0.05, state.k, df), state.k, df, shift)
        printed, needed = readouts(scene)
        assert ("meets the usual aim" in scene.message) == (power >= 0.8) == (state.n >= needed)
        assert (printed >= 80 and "under" not in scene.side[0].value) == (power >= 0.8)
        assert not re.search(r"\b(0|100)% of studies", scene.message)


any_data = pytest.mark.parametrize("data", DATA_SETS.values(), ids=DATA_SETS)


def reference(x, y):
    """statsmodels' fit, kept accurate by measuring from the first case, with x's range as 1."""
    return fitted(y - y[0], (x - x[0]) / np.ptp(x))


def shows(text, value, at=0, size=0):
    """Is this number of the text the value, to its last digit? `size` allows for float noise."""
    number, unit = printed(text)[at]
    return abs(number - value) <= 0.501 * unit + 1e-9 * max(abs(value), size)


def is_perfect(x, y):
    return reference(x, y).rsquared > 1 - 1e-15


@any_data
def test_on_any_data_the_best_line_and_the_presets_are_what_they_are_called(data):
    (x, y), fit, figure = data, reference(*data), on("your_line", *data)
    flat, steep = (
        figure.starting(p, revealed=True).scene() for p in ("flat at the mean", "too steep")
    )
    assert shows(flat.message, fit.ssr, size=fit.centered_tss)
    assert readouts(flat)[1] == pytest.approx(fit.centered_tss, rel=0.001)
    assert shows(
        flat.side[2].value.replace("− ", "−"), fit.params[1] / np.ptp(x), 1, np.std(y) / np.ptp(x)
    )
    assert abs(marks(steep, Lines, role="guess")[0].b) > abs(fit.params[1] / np.ptp(x))


@any_data
def test_on_any_data_the_rings_are_level_round_the_lowest_point(data):
    ((_, scene),), (x, y) = sweep("error_map", data_set=data), data
    label = scene.panels[0].x.label
    origin = numbers(label)[0] if "Height" in label else 0
    for ring in marks(scene, Curve):
        heights = [np.sum((y - a - b * (x - origin)) ** 2) for a, b in zip(ring.x, ring.y)]
        np.testing.assert_allclose(heights, heights[0], rtol=1e-3)
    height = y[0] + reference(x, y).params @ [1, (origin - x[0]) / np.ptp(x)]
    assert shows(scene.message, height, size=np.ptp(y))


@any_data
def test_on_any_data_a_case_is_placed_and_its_term_is_lit(data):
    x, y = data
    for state, scene in sweep("signed_rectangles", data_set=data, case=[1, 3, len(x)]):
        dx, dy = ((v - v[0]) - (v - v[0]).mean() for v in data)
        i = state.case - 1
        said = [word in scene.message for word in ("right of", "left of", "above", "below")]
        assert said == [dx[i] > 0, dx[i] < 0, dy[i] > 0, dy[i] < 0]
        lit = scene.terms.terms[state.case - scene.terms.first]
        assert shows(lit, dx[i] * dy[i]) and shows(scene.message, dx[i] * dy[i], -1)
        assert shows(scene.terms.after, dx @ dy, size=np.abs(dx * dy).sum())
        assert ("…" in scene.terms.before + scene.terms.after) == (len(scene.terms.terms) < len(x))


@any_data
def test_on_any_data_a_reading_knows_where_the_data_end(data):
    (x, y), stops = data, on("read_the_line", *data).controls()["x_0"].stops
    for state, scene in sweep("read_the_line", data_set=data, x_0=stops[::12]):
        y_hat = y[0] + reference(x, y).params @ [1, (state.x_0 - x[0]) / np.ptp(x)]
        assert shows(scene.side[1].value, y_hat, size=np.ptp(y))
        assert ("this low" in scene.message) == (state.x_0 < x.min())
        assert ("this high" in scene.message) == (state.x_0 > x.max())
        assert "negative" not in scene.message


@any_data
def test_on_any_data_the_sums_of_squares_are_right(data):
    ((_, sums),), fit = sweep("three_sums", data_set=data), reference(*data)
    steps = [scene.message for _, scene in sweep("anova_steps", "step", data_set=data)]
    for at, value in enumerate([fit.centered_tss, fit.ess, fit.ssr]):
        assert shows(sums.message.split("\u2003")[1], value, at, fit.centered_tss)
        assert shows(steps[at], value, size=fit.centered_tss * 1e-6)
    assert ("does not exist" in steps[8]) == is_perfect(*data)
    if not is_perfect(*data):
        assert numbers(steps[8])[2] == pytest.approx(fit.fvalue, rel=0.01, abs=0.05)
        assert numbers(steps[8])[1] == pytest.approx(fit.mse_resid, rel=0.01)


@any_data
def test_on_any_data_the_parts_fill_the_total_only_at_the_fit(data):
    figure = on("tilt", *data)
    assert "fill the total" in figure.starting("the fit").scene().message
    for _, scene in sweep("tilt", data_set=data, b=figure.controls()["b"].stops[::97]):
        b, dx, dy = (
            marks(scene, Lines, role="guess")[0].b,
            *((v - v[0]) - (v - v[0]).mean() for v in data),
        )
        gap = np.sum((b * dx) ** 2 + (dy - b * dx) ** 2 - dy**2) / (dy @ dy)
        assert ("more than" in scene.message, "less than" in scene.message) == (
            gap > 1e-12,
            gap < -1e-12,
        )


@any_data
def test_on_any_data_no_line_through_two_points_has_less_length(data):
    x, y = ((each - each[0])[:40] for each in data)
    ((_, scene),) = sweep("lengths_or_squares", data_set=(x, y))
    slopes = [
        (i, (y[j] - y[i]) / (x[j] - x[i]))
        for i, j in permutations(range(len(x)), 2)
        if x[i] != x[j]
    ]
    least = min(np.abs(y - y[i] - b * (x - x[i])).sum() for i, b in slopes)
    assert shows(scene.side[0].rows[2][1], least, size=np.ptp(y))


@pytest.mark.parametrize("kind", ["three", "four", "flat", "perfect", "two groups"])
def test_shuffles_of_few_cases_count_their_ties(kind):
    x, y = DATA_SETS[kind]
    products = np.abs(np.array(list(permutations(y))) @ (len(x) * x - x.sum()))
    ((_, scene),) = sweep("shuffle", data_set=(x, y), shuffles=[20_000])
    assert numbers(scene.message)[0] / 20_000 == pytest.approx(
        np.mean(products >= products[0]), abs=0.012
    )
    assert ("curve's area" in scene.message) == (kind != "perfect")


@any_data
def test_on_any_data_the_bands_hold_what_is_said(data):
    ((_, scene),), fit = sweep("two_bands", data_set=data), reference(*data)
    assert ("neither band" in scene.message) == is_perfect(*data)
    for said, for_a_case in zip(readouts(scene), (False, True)):
        low, high = fit.get_prediction().conf_int(obs=for_a_case).T
        assert close(said, 100 * np.mean((low < fit.model.endog) & (fit.model.endog < high)), 0)


@any_data
def test_on_any_data_a_case_is_judged_only_where_it_can_be(data):
    figure, n = on("drag_a_case", *data), len(data[0])
    for preset in [None, *figure.presets]:
        scene = figure.starting(preset).scene()
        (x, y), handle = points(scene), scene.panels[0].marks[-1]
        if not np.ptp(x) or not np.ptp(y) or is_perfect(x, y):
            assert "outlier" not in scene.message
            continue
        case = reference(np.r_[x, handle.x], np.r_[y, handle.y]).get_influence()
        t, h, D = (
            case.resid_studentized_internal[-1],
            case.hat_matrix_diag[-1],
            case.cooks_distance[0][-1],
        )
        truth = t**2 * (n - 3) > 2.005**2 * (n - 2 - t**2), h > 4 / n, D > 1.005
        said = tuple(w in scene.message for w in ("An outlier", "high leverage", "is influential"))
        assert said == truth
        assert preset is None or truth[("outlier only", "leverage only", "influence").index(preset)]


@any_data
def test_on_any_data_the_line_up_measures_what_it_draws(data):
    for _, scene in sweep("line_up", data_set=data, measured=[True], seed=[1, 2]):
        real = next(at for at, panel in enumerate(scene.panels) if "real" in panel.title)
        across, z = points(scene, real)
        assert ("perfectly" in scene.message) == is_perfect(*data)
        if "A: fan" in scene.description:
            fit = reference(*data)
            assert np.cov(across, fit.fittedvalues)[0, 1] > -1e-12 * np.ptp(data[1])
            np.testing.assert_allclose(z, fit.resid_pearson, atol=1e-6)
            fan = numbers(scene.description.split("A: ")[1])[2 * real]
            assert close(fan, spread_ratio(across, z), 1)
            assert ("narrows" in scene.message) <= (fan < 0.75)


def test_the_fan_under_a_falling_line_is_said_to_narrow():
    x = np.linspace(1, 10, 100)
    y = -5 * x + x * np.random.default_rng(1).normal(size=100)
    ((_, scene),) = sweep("line_up", data_set=(x, y))
    assert "narrows" in scene.message
