# %% [markdown]
# # 1. A line plus noise
#
# Two penguins have flippers of exactly the same length. Do they weigh the same? If not, what
# could it mean to say that weight depends on flipper length?
#
# By the end of this lesson you will be able to:
#
# - describe data as **a line plus noise**;
# - say what the three numbers $\alpha$, $\beta$ and $\sigma$ each do;
# - explain why the points you see are not the truth that made them.

# %%
import teachreg as tr

# %% [markdown]
# ## Real data are untidy
#
# Researchers in Antarctica measured 344 penguins. Each penguin is one **case**, and has one row
# in the table. Each thing measured is a **variable**, and has one column.
#
# The next cell picks out the birds whose flippers are 200 mm long. You do not need to follow its
# code.

# %%
penguins = tr.dataset("penguins")
penguins.query("flipper_length_mm == 200")[["flipper_length_mm", "body_mass_g"]]

# %% [markdown]
# Same flippers, yet the heaviest is 650 g heavier than the lightest. Flipper length does not fix
# a penguin's weight.
#
# Now look at the *average* weight, in grams, at several flipper lengths.

# %%
chosen = penguins.query("flipper_length_mm in [190, 200, 210, 220, 230]")
chosen.groupby("flipper_length_mm")[["body_mass_g"]].mean().round()

# %% [markdown]
# The averages climb. So there are two things going on: a trend in the average, and individual
# birds scattered around it. Regression keeps those two apart. We will build them one at a time,
# with made-up students, so that we know the truth.

# %% [markdown]
# ## First, the line
#
# Call the variable we predict from $x$, the **predictor**. Call the one we predict $y$, the
# **outcome**. Here $x$ is hours of study and $y$ is a test score. Suppose that the average score
# is
#
# $$30 + 5x$$
#
# - The **intercept**, 30, is the line's height where $x = 0$. Its symbol is $\alpha$ (alpha).
# - The **slope**, 5, is how much the line rises for each extra hour. Its symbol is $\beta$
#   (beta).
#
# In general the line is $\alpha + \beta x$. Three hours of study gives $30 + 5 \times 3 = 45$
# points.

# %% [markdown]
# ## Then, the noise
#
# No student is exactly average. One slept badly; another guessed well. We bundle everything
# except study time into one number for each student, the **error** $\varepsilon$ (epsilon):
#
# $$y = \alpha + \beta x + \varepsilon$$
#
# "Error" does not mean mistake. It is how far this case is above (+) or below (−) the line.
#
# Below are three students, with errors of +4, −7 and +2. The small $i$ in $x_i$ numbers the
# cases: $x_2$ is the second student's hours.

# %%
hours = [1, 3, 8]
errors = [4, -7, 2]
tr.show(tr.line_plus_error, hours, alpha=30, beta=5, epsilon=errors)

# %% [markdown]
# The second student's line height is 45. An error of −7 makes the score 38.
#
# ### Your turn

# %%
q1 = tr.exercise("height_and_error", seed=1)
q1

# %%
q1.check(height=46, error=8)

# %% [markdown]
# ## How big are the errors?
#
# We picture each error as drawn by chance from a bell curve, the **normal distribution**. Small
# errors are common, large ones are rare, and above is as likely as below.
#
# The bell's width is $\sigma$ (sigma), the **standard deviation** of the errors. Think of it as a
# yardstick for the errors. We will call it the size of a *typical* error, though most errors are
# smaller and a few are much larger.
#
# - About two cases in three land within $\sigma$ of the line.
# - About 95% land within $2\sigma$.
#
# That is the whole recipe. A recipe for how data arise is called a **model**. In this one, the
# bell has the same width at every $x$, and one case's error tells you nothing about another's.

# %% [markdown]
# ### Build your own data
#
# **Predict:** if you raise $\sigma$, will the line tilt? If you add more cases, will the points
# move closer to the line?
#
# Then try it. The letter $n$ is the number of cases. Move one slider at a time, and press **New
# sample** several times.

# %%
tr.figure("line_plus_noise")

# %% [markdown]
# $\alpha$ lifts the line, $\beta$ tilts it, and $\sigma$ spreads the points. Raising $n$ does not
# tighten the cloud: it only fills it in.
#
# **New sample** changed every point, and left the line where it was. A **sample** is one set of
# cases. The points are one roll of the dice. The line is what stays the same from roll to roll.
#
# ### Your turn

# %%
q2 = tr.exercise("spot_the_noise", seed=1)
q2

# %%
q2.check("b")

# %%
q3 = tr.exercise("likely_range", seed=1)
q3

# %%
q3.check(low=18, high=50)

# %% [markdown]
# ## Real life hides the line
#
# With real data, nobody shows you the line. You get the points, and must work backwards.
#
# **Predict:** drag your line to where you think the true one is, and only then press **Reveal**.
# Play three rounds with **New sample**. Then try a round with 6 cases, and one with 200.

# %%
tr.figure("hidden_line")

# %% [markdown]
# With few cases, even a careful guess can be well off. That is not your fault: the errors
# happened to tilt the points, and the points were all you had. With many cases the errors mostly
# balance, and the line shows through.
#
# So a line drawn from a sample is an **estimate** of the true line. With noise in the data, you
# cannot expect it to be the true line itself.

# %% [markdown]
# ## The same recipe in Python
#
# `tr.simulate` draws a sample. The `seed` fixes the roll of the dice, so the same seed gives the
# same sample. Change the seed and run the cell again. Which columns change?

# %%
tr.simulate([1, 3, 5, 7, 9], intercept=30, slope=5, sigma=6, seed=2, decimals=0)

# %% [markdown]
# In each row, `y` is `line` plus `error`. In real data you would see only `x` and `y`.
#
# ### Your turn, in Python
#
# Coding exercises are optional, in every lesson. A **function** is a recipe with a name. This one
# doubles a number and adds 1:
#
# ```python
# def double_and_add(number):
#     return 2 * number + 1
# ```
#
# `def` names the recipe and its ingredients. The indented line after `return` is the answer, and
# `*` means multiply.

# %%
q4 = tr.exercise("recipe_in_python", seed=1)
q4


# %%
def score(x, alpha, beta, error):
    return alpha + beta * x + error


q4.check(score)

# %% [markdown]
# ### Say it in words

# %%
q5 = tr.exercise("above_the_line", seed=1)
q5

# %%
q5.check(
    "The line says that each extra hour goes with 5 more points on average. Ana's error "
    "was +8 and Ben's was −4, and for two people the errors can easily outweigh one hour."
)

# %% [markdown]
# ## Recap
#
# - The model is $y = \alpha + \beta x + \varepsilon$: a line, plus an error for each case.
# - The line gives the *average* $y$ at each $x$. $\sigma$ is the size of a typical error.
# - A new sample has new points and the same true line, so any line we draw is an estimate.
#
# To find the best estimate we will have to add things up.
#
# Next: [Lesson 2. Reading Σ, and the mean as a model](02_sums_and_means.ipynb)
