# %% [markdown]
# # 8. Is it real, and is it large?
#
# Among 342 penguins, those with longer bills have slightly shallower ones. But even unrelated
# variables hardly ever give a slope of exactly 0. Would chance alone often give a slope like this
# one? And is it large enough to matter?
#
# By the end of this lesson you will be able to:
#
# - say what $t$, $F$ and $p$ mean, and fill in an ANOVA table;
# - tell "significant" from "large";
# - choose the right interval for a prediction.

# %%
import teachreg as tr

# %% [markdown]
# ## Measure the slope in standard errors
#
# Start from a sceptic's claim: the true slope is 0. This is the **null hypothesis**. How far is
# our $b$ from that claim, counted in standard errors?
#
# $$t = \frac{b - 0}{SE_b}$$
#
# In the working, "null" is the slope that the sceptic claims.

# %%
smoking = tr.dataset("smoking")
x = smoking["cigarettes"]
y = smoking["life_expectancy"]
tr.show(tr.t_value, x, y)

# %% [markdown]
# ## What can chance do?
#
# The smokers' slope is 3.67 standard errors below 0. Is that a lot?
#
# We can build the sceptic's world. Write the 15 life expectancies on cards, shuffle them, and
# deal them back out to the men. Any slope is now pure chance.
#
# **Predict:** of 1,000 shuffles, how many will give a $t$ as far from 0 as the real one, in
# either direction? Shuffle once a few times, then many times, then press **Reveal**.

# %%
tr.figure("shuffle")

# %% [markdown]
# About 3 in 1,000. The pile closely follows the t distribution of lesson 7, so a program can skip
# the shuffling and take the area in that curve's two tails. This area is the **p value**.
#
# > **If** the true slope were 0, $p$ is the chance of a $t$ at least as far from 0 as ours.
#
# Here $p = 0.0028$. Either something rare has happened, or the sceptic is wrong. By custom, a $p$
# below 0.05 is called **significant**. That is the same as the 95% interval leaving out 0.

# %%
tr.show(tr.p_value, x, y)

# %% [markdown]
# ### What p is not
#
# $p$ is **not** the chance that the true slope is 0. It was worked out by *assuming* that the
# slope is 0. "How likely are such data, if there is no slope?" and "How likely is no slope, given
# these data?" are different questions.
#
# And a large $p$ does not show that there is no slope. The sample may just be too small to tell.

# %%
q1 = tr.exercise("read_a_p_value", seed=1)
q1

# %%
q1.check("a")

# %% [markdown]
# ### Why t, and not the normal curve?
#
# When the sceptic is right, a test at 0.05 should raise a false alarm in 5% of samples. For 18
# cases, the t distribution puts the cut-off at 2.12, and the normal curve at 1.96. Try both on
# samples with no true slope.

# %%
null = tr.sample_fits(range(1, 19), slope=0, sigma=6, samples=100_000, seed=1)
print(f"Beyond 2.12: {(null['t'].abs() > 2.12).mean():.1%}")
print(f"Beyond 1.96: {(null['t'].abs() > 1.96).mean():.1%}")

# %% [markdown]
# The normal cut-off cries wolf too often, because it forgets that $s$ is only an estimate.
#
# ## The ANOVA table
#
# There is a second route to the same $p$, through lesson 6's sums of squares. It is laid out in
# an **analysis of variance**, or ANOVA, table. This route will still work when there are several
# predictors.
#
# The data are 18 simulated pots, each given a different dose of fertiliser. In the table, df
# means degrees of freedom. **Predict** each cell before you step to it.

# %%
tr.figure("anova_steps")

# %% [markdown]
# The sums of squares add up, and so do the degrees of freedom: $17 = 1 + 16$. The test compares
# the two mean squares:
#
# $$F = \frac{MS_M}{MS_{Res}}$$
#
# $MS_{Res}$ is $s^2$, our estimate of the noise. With no true slope, $MS_M$ would be just another
# estimate of that noise, and $F$ would average about 1. A real slope adds to the top alone.
#
# $F$ is reported with both degrees of freedom, as $F(1, 16) = 31.3$.

# %%
pots = tr.fit(tr.dataset("eighteen_points"), y="growth", x="fertiliser")
pots.anova.round(5)

# %% [markdown]
# `NaN` marks a cell that has no value. The total mean square is just the variance of $y$: do not
# confuse it with $s^2$, the variance around the line.
#
# `show` opens any number in a model. Keep opening steps, and you will reach the pots themselves.

# %%
pots.show("f")

# %% [markdown]
# With one predictor, $F = t^2$, and the two tests are one test. Go back to the shuffling figure
# and collect $F$ to see its pile.
#
# You can now read nearly all of a model's summary. The "adjusted" $R^2$ comes in lesson 13.

# %%
pots

# %% [markdown]
# ### Your turn

# %%
q2 = tr.exercise("finish_the_anova", seed=1)
q2

# %%
q2.check(df_residual=20, ms_residual=10, f=7.5)

# %% [markdown]
# ## Significant is not large
#
# The same $t$ can be had from $r$ and $n$ alone:
#
# $$t = \frac{r \sqrt{n - 2}}{\sqrt{1 - r^2}}$$
#
# So $t$ grows with the strength of the relation, and also with the size of the sample.
#
# **Predict:** $r = 0.197$ is a cloud in which you can barely see a trend. Can it be significant?
# Raise $n$.

# %%
tr.figure("same_correlation")

# %% [markdown]
# It is significant from 100 cases on, while accounting for just 3.9% of the variation. With
# enough cases, any $r$ but 0 is significant.

# %%
print("Smallest significant r for 100 cases:", round(tr.smallest_significant_r(100), 4))
print("p for r = 0.197:", round(tr.p_from_r(0.197, 100), 4))
print("F from its R²:  ", round(tr.f_from_r_squared(0.197**2, n=100, k=1), 2))

# %% [markdown]
# In that last line, $k$ is the number of predictors. Now for the penguins' bills. Ask both
# questions: is it real, and is it large?

# %%
tr.fit(tr.dataset("penguins"), y="bill_depth_mm", x="bill_length_mm")

# %% [markdown]
# If length and depth were unrelated, a slope this far from 0 would be very rare: $p$ is tiny. But
# the relation is weak: bill length accounts for 5.5% of the variation in depth. Report the slope
# and its interval, and not only $p$. (These bills have a surprise in store in lesson 11.)

# %%
q3 = tr.exercise("t_by_hand", seed=1)
q3

# %%
q3.check(t=-3.06, f=9.3)

# %%
q4 = tr.exercise("significant_but_small", seed=1)
q4

# %%
q4.check(
    "The small p says only that, if there were no link, a sample would rarely show one this "
    "clear. With 10,000 people even a tiny link gives a small p. This one is not strong: "
    "screen time accounts for 0.25% of the variation in sleep."
)

# %% [markdown]
# ## Two intervals for a prediction
#
# A prediction can answer two different questions.
#
# - What is the **average** $y$ at this $x$? Only the line is in doubt. This gives a **confidence
#   interval for the mean**.
# - What will **one new case** get? Its own error is added. This gives a **prediction interval**.
#
# Drawn at every $x$, each interval makes a band.
#
# **Predict:** what share of new students will land inside the 95% *confidence* band? After
# **Reveal**, switch on the other band, and raise $n$.

# %%
tr.figure("two_bands")

# %% [markdown]
# Far fewer than 95%, and fewer still as $n$ grows. More data pin down the line, so the confidence
# band shrinks towards nothing. People vary as much as ever, so the prediction band stays wide.
#
# Both are $\hat y \pm t^* \times SE$. For the mean, $SE = s \sqrt{h_0}$. For a new case,
# $SE = s \sqrt{1 + h_0}$, where the 1 is that case's own error. The number $h_0$ grows as $x_0$
# moves away from $\bar x$, which is why the bands flare:

# %%
tr.show(tr.leverage_at, x, 24)

# %% [markdown]
# In the table below, `ci` is the confidence interval and `pi` is the prediction interval.

# %%
tr.fit(smoking, y="life_expectancy", x="cigarettes").predict([24]).round(1)

# %% [markdown]
# The average for men who smoke 24 a day is plausibly between 65.9 and 75.4 years. For one such
# man, the 95% range is far wider: 52.8 to 88.5.
#
# ### Your turn

# %%
q5 = tr.exercise("which_band", seed=1)
q5

# %%
q5.check("b")

# %%
q6 = tr.exercise("f_in_python", seed=1)
q6


# %%
def my_f(x, y):
    y_hat = tr.fitted_values(x, y)
    y_bar = tr.mean(y)
    SS_M = sum((y_hat_i - y_bar) ** 2 for y_hat_i in y_hat)
    SS_Res = sum((y_i - y_hat_i) ** 2 for y_i, y_hat_i in zip(y, y_hat))
    return (SS_M / 1) / (SS_Res / (len(y) - 2))


q6.check(my_f)

# %% [markdown]
# ## Recap
#
# - $t = b / SE_b$, and $F = MS_M / MS_{Res}$. With one predictor, $F = t^2$.
# - $p$ is the chance of a result at least this extreme *if* the true slope were 0.
# - Significant means "rare, if there were no slope". Not significant does not mean "no slope".
#   For size, look at $b$, its interval and $R^2$.
# - A confidence band is for the line. A prediction band is for cases.
#
# That completes simple regression. The remaining lessons check the model, and add more
# predictors.
#
# Next: [Lesson 9. Assumptions](10_checking_a_model.ipynb)
