# %% [markdown]
# # 9. Assumptions
#
# Engel's households give a fine-looking line for food spending on income, with $R^2 = 0.83$. Yet
# its prediction intervals are far too wide for the poor, and too narrow for the rich. How would
# you find that out?
#
# By the end of this lesson you will be able to:
#
# - name what the model assumes, and what each assumption protects;
# - read a residual plot and a Q-Q plot, without seeing things that are not there;
# - use a curve or weights when the plain line will not do.

# %%
import teachreg as tr

# %% [markdown]
# ## Why a high R² is not enough
#
# Frank Anscombe made four data sets with the same fitted line and the same $R^2$.
#
# **Predict:** sketch the points you would expect. Then press **Reveal**.

# %%
tr.figure("anscombe")

# %% [markdown]
# Only the first is a line plus noise. The summary numbers cannot tell them apart, because they
# all take the model for granted.
#
# ## What we have been assuming
#
# Every interval and $p$ value so far came from lesson 1's recipe.
#
# | Assumption | It says |
# |---|---|
# | **Linearity** | The average $y$ follows the model's shape: here, a straight line |
# | **Equal variance** | $\sigma$ is the same at every $x$. Books say *homoscedasticity* |
# | **Independence** | One case's error tells you nothing about another's |
# | **Normality** | The *errors* follow a bell curve |
# | **No lurking variable** | Nothing left out is related to both $x$ and $y$ |

# %% [markdown]
# The last of these matters when you read the slope as the *effect* of $x$. If you only want to
# predict similar cases, a line can serve without it.
#
# There are also conditions on the variables. The outcome should be a measurement that can vary
# freely, not a yes or no. And the predictor must vary, or $S_{xx}$ is 0.
#
# ## Two plots
#
# The assumptions are about errors, which we never see. So we look at their stand-ins, the
# residuals.
#
# - A **residual plot** shows each residual against its fitted value. It should be a level band of
#   even thickness.
# - A **Q-Q plot** sorts the residuals, and plots them against the values that a normal curve
#   would give. It should be close to a straight line.

# %% [markdown]
# ### Break one at a time
#
# The plots show one sample. The numbers beside them come from 1,000 such samples, and follow two
# estimates: the slope, and the prediction at $x = 9$. For each, ask two things.
#
# - Is its **average** right? If not, the estimate is **biased**.
# - How often does its 95% interval catch the truth? That is its **coverage**. The tick on each
#   bar marks 95%.
#
# **Predict:** which break will hurt coverage most? Which will the plots fail to show? Go through
# the menu.

# %%
tr.figure("break_one")

# %% [markdown]
# The assumptions are not equally important.
#
# | Broken | The estimates | The intervals and tests |
# |---|---|---|
# | A curve | The predictions are **biased**: too high at some $x$, too low at others | Those for predictions can be badly wrong |
# | A lurking variable | The slope is **biased**, as the effect of $x$ | Centred on the wrong value |
# | Unequal variance, or linked errors | Right on average | Can be badly wrong |
# | Errors not normal | Right on average | Nearly right, unless $n$ is small or you predict single cases |
#
# A skewed $x$ did no harm at all. **Neither $x$ nor $y$ has to be normal.** Only the errors are
# assumed to be.

# %% [markdown]
# Two of those rows need a second look.
#
# With the **curve**, the fitted slope still averaged 4. But a curve has no one slope: this one
# climbs steeply on the left and falls on the right. The 4 is only an average over the $x$ values
# that we happened to use. Study the left half alone, and you would get a very different answer.
#
# This **lurking variable** rose exactly in step with $x$, so the line absorbed it all and the
# plots looked healthy. Others do leave a trace, such as clumps or a bend, and if you have
# measured a suspect you can plot the residuals against it. But healthy plots can never rule one
# out.
#
# ### Your turn

# %%
q1 = tr.exercise("name_the_pattern", seed=1)
q1

# %%
q1.check("c")

# %%
q2 = tr.exercise("skewed_income", seed=1)
q2

# %%
q2.check(
    "Normality is assumed of the errors, not of x or y, so look at a Q-Q plot of the "
    "residuals. And a curve or a fan can sit inside a high R², so look at the residual "
    "plot before trusting the model."
)

# %% [markdown]
# ## Is that a pattern, or chance?
#
# People see patterns in anything. A **line-up** protects you: the real plot hides among plots
# simulated from a model in which every assumption holds.
#
# **Predict:** pick the real one for the 68 Chinstrap penguins, then for all 342 penguins, and
# then for food spending. Only your first look counts, because after it you know the real plot. If
# you are stuck, tick **Measure each plot**.

# %%
tr.figure("line_up")

# %% [markdown]
# The food plot gives itself away, by being thin on the left and wide on the right.
#
# The Chinstraps' plot is hard to find, so its clumps and gaps are no evidence of a fault. But
# that does not clear the line. A small sample can hide a fault, and these birds are only one
# species. With all 342, the real plot sags in the middle and rises at both ends. The line that we
# have used since lesson 3 misses a gentle curve, and we will come back to it.
#
# ## A fan: use weights
#
# `plot` draws four views of a model. For now, look at the top two. Lesson 10 explains the
# rescaled ("studentized") residuals below them, and the influence plot.

# %%
engel = tr.dataset("engel")
plain = tr.fit(engel, y="food", x="income")
plain.plot()

# %% [markdown]
# The poor households all spend close to the line, and the richer ones differ more. Perhaps that
# is because they have more choice.
#
# A noisy case tells us less about the line, and should count for less. **Weighted least squares**
# gives each case a weight $w$, and makes $\sum w_i e_i^2$ as small as it can. The right weight is
# 1 over the variance of that case's error.
#
# **Predict:** if the errors' SD grows in step with income, which weights will even out the
# residuals?

# %%
tr.figure("weights")

# %% [markdown]
# An SD in step with income means a variance in step with its square, so the weights are
# $1 / \text{income}^2$. The formulas stay the same, with a $w_i$ in every sum. Open $S_{xy}$ to
# see it.

# %%
engel["w"] = (1000 / engel["income"]) ** 2  # Only the ratios of the weights matter.
weighted = tr.fit(engel, y="food", x="income", weights="w")
weighted.show("b")

# %% [markdown]
# The slope is now 0.574, against 0.485 before: each extra franc of income goes with about 57
# centimes more on food.
#
# Weights cure the fan only if they are the right ones. The Breusch-Pagan statistic measures how
# well $x$ predicts the squared residuals. With one predictor, a correct model keeps it below 3.84
# in about 95% of samples.

# %%
print("Plain:   ", round(plain.check().table["value"]["Equal variance"], 1))
print("Weighted:", round(weighted.check().table["value"]["Equal variance"], 1))

# %% [markdown]
# Much better, and still above 3.84. Nor can weights mend a wrong shape, and these data also bend
# a little: on average, the richest households spend less than the line predicts. (A weight of 0
# leaves a case out altogether.)

# %%
q3 = tr.exercise("weighted_mean_by_hand", seed=1)
q3

# %%
q3.check(22.71)

# %% [markdown]
# ## A curve: add a power
#
# A "linear" model can bend. Give it $x^2$ as a second predictor, and it fits
# $a + b_1 x + b_2 x^2$. Here is Anscombe's second set. Lesson 11 explains how two slopes are
# found.

# %%
arch = tr.dataset("anscombe").query("set == 'II'")
tr.fit(arch, y="y", x=["x", tr.power("x", 2)]).plot("fit")

# %% [markdown]
# The same trick tests for a curve. If the truth were straight, the slope of $x^2$ would be 0, so
# look at its $t$. Here are all the penguins.

# %%
terms = ["flipper_length_mm", tr.power("flipper_length_mm", 2)]
curved = tr.fit(tr.dataset("penguins"), y="body_mass_g", x=terms)
curved.coefficients[["b", "se", "t"]].round(2)

# %% [markdown]
# The squared term has $t = 4.96$, which a straight truth would hardly ever give. The bend is
# gentle: allowing for it takes the typical miss from 394 g to 381 g. So the straight line is a
# fair summary, but its 49.7 g per mm is an average. Mass rises less than that among short
# flippers, and more among long ones.
#
# Do not read the slope of plain flipper length by itself here. Nobody can change $x$ while
# holding $x^2$ still.

# %% [markdown]
# ## Linked errors
#
# When rows are in time order, a high month tends to follow a high month. The **Durbin-Watson**
# statistic compares the steps between neighbouring residuals with the residuals themselves:
#
# $$DW = \frac{\sum_{i=2}^{n} (e_i - e_{i-1})^2}{\sum_{i=1}^{n} e_i^2}$$
#
# The top sum starts at 2, because the first row has no row before it. $DW$ runs from 0 to 4, and
# independent errors give about 2.
#
# **Predict:** if each error carries over into the next, will $DW$ go up or down? Then try the
# other two choices in the menu.

# %%
tr.figure("neighbours")

# %% [markdown]
# US spending on income has an $R^2$ of 0.998 and a $DW$ of 0.25. Its residuals drift for years at
# a time, so its standard errors are far too small. Such data need methods made for time series.
#
# A $DW$ near 2 does not prove independence, as the + + − − pattern showed. And $DW$ depends on
# the order of the rows, so use it only when that order means something. (A model's `check` judges
# it only if you say `check(ordered=True)`.) Merely sorting the smokers changes it completely:

# %%
smoking = tr.dataset("smoking")
for order, table in [("As given:", smoking), ("Sorted:  ", smoking.sort_values("life_expectancy"))]:
    print(order, round(tr.durbin_watson(table["cigarettes"], table["life_expectancy"]), 2))

# %% [markdown]
# ### Your turn

# %%
q4 = tr.exercise("durbin_watson_by_hand", seed=1)
q4

# %%
q4.check(steps=63, dw=2.86)

# %%
q5 = tr.exercise("durbin_watson_in_python", seed=1)
q5


# %%
def my_dw(e):
    steps = sum((e[i] - e[i - 1]) ** 2 for i in range(1, len(e)))
    return steps / sum(e_i**2 for e_i in e)


q5.check(my_dw)

# %% [markdown]
# ## Recap
#
# - Plot first. A high $R^2$ does not show that the model is right.
# - A wrong shape biases the predictions. A lurking variable biases the slope as an effect of $x$,
#   and may not show in any plot.
# - Unequal or linked errors leave the estimates right on average, and spoil the intervals.
# - Normality is about the errors, and usually matters least.
# - Before you worry about a pattern, ask whether you could pick it out of a line-up. Finding no
#   fault does not prove that there is none.
#
# Next: [Lesson 10. Unusual cases](13_outliers_and_leverage.ipynb)
