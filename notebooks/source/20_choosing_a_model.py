# %% [markdown]
# # 13. Will it replicate?
#
# Five measures account for 64% of the variation in murder rates across the US states. But the
# model was tuned to those very states. How would it do on cases that it has never seen?
#
# By the end of this lesson you will be able to:
#
# - explain why $R^2$ flatters, and choose between two adjustments to it;
# - say what stepwise selection does, and why it needs fresh data;
# - work out how many cases a study needs.

# %%
import teachreg as tr

# %% [markdown]
# ## A promising model
#
# Below are 20 candidate predictors, measured on 30 cases. We keep those that correlate best with
# $y$. Another 30 cases are **held out**: locked away until the model is chosen.
#
# **Predict:** choose how many to keep, and write down the $R^2$ that you expect on the held-out
# cases. Only then press **Reveal**.

# %%
tr.figure("pure_noise")

# %% [markdown]
# Every column was random numbers. The model had learned the accidents of its own sample, and new
# cases have different accidents. This is **overfitting**.
#
# It happens even without choosing. Least squares uses any predictor to soak up a little noise, so
# $k$ useless predictors give an average $R^2$ of $k / (n - 1)$.

# %%
tr.show(tr.r_squared_from_noise, n=21, k=6)

# %% [markdown]
# That is 30% of the variation "explained" by nothing. Check it on 200 samples of pure noise. $R$
# itself looks even better.

# %%
from numpy.random import default_rng

rng = default_rng(1)
found = [tr.r_squared(rng.normal(size=(21, 6)), rng.normal(size=21)) for sample in range(200)]
print("Average R²:", round(tr.mean(found), 2))
print("Average R: ", round(tr.mean([R2**0.5 for R2 in found]), 2))

# %% [markdown]
# ## Two adjustments, for two questions
#
# **Adjusted R²** asks how much the *true* equation accounts for in the population. This is the
# one that programs print.
#
# $$R^2_{adj} = 1 - (1 - R^2) \, \frac{n - 1}{n - k - 1}$$
#
# **Stein's formula** asks how much *our fitted* equation, with its imperfect slopes, would
# account for in new cases. It takes off more.
#
# **Predict:** as useless predictors are added, which of the three curves will match what really
# happens on new cases?

# %%
tr.figure("more_predictors")

# %% [markdown]
# $R^2$ climbs, while the real performance falls. Adjusted $R^2$ stays level, at about the
# population's value. Stein's follows the fall. So a smaller $SS_{Res}$, or a larger $R^2$, cannot
# choose between models of different sizes.
#
# Here are the states. Think of them as a sample of the places that might have been.

# %%
states = tr.dataset("state_crime").drop("District of Columbia")
measures = ["poverty", "hs_grad", "single", "white", "urban"]
model = tr.fit(states, y="murder", x=measures)
model.show("shrinkage")

# %% [markdown]
# The drop from $R^2$ to an adjusted value is called **shrinkage**. Open the second step above for
# the usual adjustment. Here is Stein's:

# %%
model.show("stein_r_squared")

# %% [markdown]
# So $R^2$ is 0.64. The estimate for the population is 0.60, and Stein's estimate for new cases is
# 0.55. Say which adjustment you are reporting. Either can be negative, which means "no better
# than the mean".
#
# Both need only $R^2$, $n$ and $k$, so you can check a published result too. Suppose that a paper
# got the same $R^2$ from only 20 cases:

# %%
print("Adjusted:", round(tr.adjusted_from_r_squared(0.64, n=20, k=5), 2))
print("Stein:   ", round(tr.stein_from_r_squared(0.64, n=20, k=5), 2))

# %% [markdown]
# ### Your turn

# %%
q1 = tr.exercise("adjust_by_hand", seed=1)
q1

# %%
q1.check(noise=0.25, adjusted=0.267)

# %% [markdown]
# ## Put it to the test
#
# Stein's formula looks only at $R^2$, $n$ and $k$. It assumes that the model is right, and that
# the predictors are normal, with no odd cases among them. **Cross-validation** makes the model
# predict cases that it was not fitted to.
#
# Lesson 10's deleted residuals do just that. Each is the miss for one state, from the fit to the
# other 49. This is called **leave-one-out**.

# %%
misses = model.cases["deleted_residual"]
R2_left_out = 1 - sum(miss**2 for miss in misses) / tr.ss_total(states["murder"])
print("R² on states left out:", round(R2_left_out, 2))
print("The worst miss:", misses.abs().idxmax())

# %% [markdown]
# It is 0.44, well below Stein's 0.55. Hawaii alone gives 21% of the squared misses: its value of
# `white` is far below any other state's, so the fit without it has to extrapolate. Real data have
# such cases. Take Stein's figure as what to hope for when the assumptions hold, and not as a
# promise.

# %% [markdown]
# ### Try it on the other half
#
# **Data splitting** is the simplest kind of cross-validation. Split the cases at random, fit each
# half, and let each predict the other.

# %%
tr.split(states, y="murder", x=measures, seed=1)

# %% [markdown]
# Each half does worse on the other's states than on its own, and three of the five slopes change
# sign. Change the seed and run it again: with only 25 cases to a half, the split itself matters a
# good deal.

# %%
q2 = tr.exercise("held_out_by_hand", seed=1)
q2

# %%
q2.check(misses=28, r_squared=0.39)

# %% [markdown]
# ## Letting the computer choose
#
# Programs offer three automatic methods.
#
# - **Forward:** start with nothing. Add the predictor with the smallest $p$, as long as that is
#   below 0.05. Repeat.
# - **Backward:** start with everything. Remove the one with the largest $p$, as long as that is
#   0.10 or more. Repeat.
# - **Stepwise:** go forward, but after each entry check whether anything should now leave.
#
# These are SPSS's thresholds. R's `step` uses a different rule.

# %%
chosen = tr.select(states, y="murder", x=measures, method="forward")
chosen

# %% [markdown]
# `single` is the percentage of family households with no spouse present. Each round has a log.
# Look at how close the first one was.

# %%
chosen.show(round=1)

# %% [markdown]
# Schooling was a near second. With `single` in, it could still have entered ($p = 0.036$), but
# poverty beat it in the second round. After that it had almost nothing left to add. A slightly
# different sample could have told a story about schools.
#
# ### Selection from pure noise
#
# **Predict:** give forward selection 20 predictors that are pure noise. How often will it report
# at least one as significant? Will more cases help? This cell takes a few seconds.

# %%
for n in [30, 200]:
    fits = [
        tr.select(None, y=rng.normal(size=n), x=rng.normal(size=(n, 20))).model for _ in range(40)
    ]
    fooled = sum(fit.k > 0 for fit in fits)
    average = tr.mean([fit.r_squared for fit in fits])
    print(f"n = {n}: fooled in {fooled} of 40 samples, with an average R² of {average:.2f}")

# %% [markdown]
# Twenty tries at 0.05 each give about a 64% chance of a false find, at any sample size. What
# changes is the damage: the false $R^2$ is far larger in *small* samples.
#
# Forward selection can also miss what is really there. Here the outcome depends on the
# *difference* between two similar predictors, so each is a suppressor for the other.

# %%
shared, gap, noise = default_rng(2).normal(size=(3, 50))
pair = {"x1": shared + 0.15 * gap, "x2": shared - 0.15 * gap, "y": gap + 0.3 * noise}
for method in ["forward", "backward"]:
    result = tr.select(pair, y="y", x=["x1", "x2"], method=method).model
    print(f"{method}: keeps {result.k} predictors, R² = {result.r_squared:.2f}")

# %% [markdown]
# Neither looks useful alone, so forward selection never starts. Backward elimination sees them
# together, and is less likely to miss a suppressor. So although a predictor that overlaps with
# another usually adds little to $R^2$, it can add a great deal.
#
# No method finds "the true model". Choose predictors from what you know of the subject, before
# you look. If you do let the computer choose, treat the result as an idea to test on new cases.

# %%
q3 = tr.exercise("doubt_the_stepwise", seed=1)
q3

# %%
q3.check(
    "With 40 candidates and 50 people, some items will look good by chance, and the same "
    "data both chose and tested them, so R² and the p values flatter the model. Fix the "
    "equation and try it on new people."
)

# %% [markdown]
# ## How many cases do you need?
#
# A real effect can fail to replicate too, if the study is small. **Power** is the chance of a
# significant result when the effect is real. The usual aim is 80%.
#
# **Predict:** three predictors truly account for 10% of the variation. What is the power with 30
# cases? How many would you need?

# %%
tr.figure("power_curve")

# %% [markdown]
# With 30 cases the power is 26%, and it takes 103 to reach 80%. No rule such as "ten cases per
# predictor" can replace this, because the answer depends above all on the size of the effect.
#
# The working first turns $R^2$ into an **effect size**, $f^2$. That, times $n$, is $\lambda$
# (lambda): how far a real effect shifts the pile of $F$ values. Power is the share of the shifted
# pile that passes the cut-off, $F^*$.

# %%
tr.show(tr.power_of_test, R2=0.1, n=30, k=3)

# %% [markdown]
# To plan a study, choose the smallest $R^2$ that you would care about.

# %%
for R2 in [0.02, 0.13, 0.26]:
    print(f"R² = {R2}: {tr.sample_size(R2, k=3):.0f} cases")

# %% [markdown]
# ### Your turn

# %%
q4 = tr.exercise("read_the_power", seed=1)
q4

# %%
q4.check("a")

# %%
q5 = tr.exercise("adjust_in_python", seed=1)
q5


# %%
def my_adjusted(y, y_hat, k):
    n = len(y)
    SS_Res = sum((y_i - y_hat_i) ** 2 for y_i, y_hat_i in zip(y, y_hat))
    SS_T = tr.ss_total(y)
    return 1 - (SS_Res / (n - k - 1)) / (SS_T / (n - 1))


q5.check(my_adjusted)

# %% [markdown]
# ## Recap
#
# - $R^2$ flatters, most of all with many predictors and few cases.
# - Adjusted $R^2$ is about the population. Stein's, and held-out data, are about your equation's
#   future. Held-out data assume less.
# - Automatic selection finds "significant" predictors in pure noise.
# - Decide the predictors and the sample size before you collect the data.
#
# Next: [Lesson 14. Your own data](22_your_own_data.ipynb)
