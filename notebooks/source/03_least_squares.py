# %% [markdown]
# # 3. Least squares
#
# How much shorter is a heavy smoker's life? You could answer by drawing a line through a
# scatterplot. But give ten people a ruler and you get ten lines. Which is best?
#
# By the end of this lesson you will be able to:
#
# - find a residual, and score any line by its sum of squares;
# - say exactly what makes the **least-squares line** best;
# - explain why three tempting ideas of "best" give something else.

# %%
import teachreg as tr

# %% [markdown]
# ## The data
#
# Here are 15 men, with the cigarettes each smokes in a day ($x$) and his life expectancy in years
# ($y$). This is a teaching example from Charles Zaiontz, and is not known to be real
# measurements. `.head()` shows the first five rows.

# %%
smoking = tr.dataset("smoking")
x = smoking["cigarettes"]
y = smoking["life_expectancy"]
smoking.head()

# %% [markdown]
# ## One miss at a time
#
# We cannot see the true line $\alpha + \beta x$. For a line of our own we use ordinary letters:
#
# $$\hat y = a + bx$$
#
# $\hat y$, said "y hat", is the **predicted** value: the line's height at that $x$. A case's miss
# is its **residual**:
#
# $$e = y - \hat y$$
#
# It is always *observed minus predicted*, so a point above the line has a positive residual.
#
# Try the line $\hat y = 90 - x$. The first man smokes 5 a day, so it predicts 85. He has 80. His
# residual is $80 - 85 = -5$ years.
#
# ### Your turn

# %%
q1 = tr.exercise("one_residual", seed=1)
q1

# %%
q1.check(predicted=55, residual=5)

# %% [markdown]
# ## Score the whole line
#
# In lesson 2 you scored a flat line by squaring its misses and adding them. A tilted line is
# scored the same way.
#
# In the figure, each residual is the side of a square. The score is the total area.
#
# **Predict:** drag the two handles until you cannot make the score any smaller. Only then press
# **Reveal**. How close did you get?

# %%
tr.figure("your_line")

# %% [markdown]
# The line with the smallest possible score is the **least-squares line**, also called the
# **fitted line** or the regression line. Here it is
#
# $$\hat y = 85.7 - 0.63x$$
#
# Men who smoke one more cigarette a day have, on average, a life expectancy 0.63 years shorter.
#
# Did you notice that one large square counted for more than several small ones? Double a miss,
# and its square is four times as big. So least squares works hard to avoid large misses.

# %% [markdown]
# ### See the working
#
# This is the score for our trial line, $\hat y = 90 - x$. With many cases, the written sum shows
# its first and last terms, and the table has them all. Find the first man's residual of −5. Which
# man costs the most?

# %%
tr.show(tr.squared_error, x, y, a=90, b=-1)

# %% [markdown]
# The trial line scores 1,256. The least-squares line's score has its own name, the **residual sum
# of squares**:
#
# $$SS_{Res} = \sum_{i=1}^{n} (y_i - \hat y_i)^2$$
#
# Other books call it RSS or SSE.

# %%
print("The first man's residual from it:", round(tr.residuals(x, y)[0], 2))
print("Residual sum of squares:", round(tr.ss_residual(x, y), 2))

# %% [markdown]
# ### Your turn

# %%
q2 = tr.exercise("score_a_line", seed=1)
q2

# %%
q2.check(38)

# %% [markdown]
# ## Is there only one best line?
#
# A line is just two numbers, $a$ and $b$. So every possible line is one place on a map, with $a$
# across and $b$ up. Think of its score as the height of the ground there.
#
# **Predict:** could there be two separate low spots? Drag the dot downhill, and watch your line
# on the right.

# %%
tr.figure("error_map")

# %% [markdown]
# The map is a single bowl with a single lowest point, as long as the cases do not all share one
# $x$. That is why a formula can jump straight to the answer, as you will see in lesson 4.
#
# The valley runs at a slant. If you raise the intercept, you can nearly make up for it with a
# steeper fall.

# %% [markdown]
# ## Why not just add the residuals?
#
# Squaring looks like extra work. Why not choose the line whose residuals add up to 0?
#
# The line below is pinned at the **point of means**, $(\bar x, \bar y)$.
#
# **Predict:** at how many slopes will the residuals add up to 0? Spin it and see.

# %%
tr.figure("spin")

# %% [markdown]
# At every slope. Even a line that gives heavy smokers the longest lives has residuals that
# cancel. The least-squares line does pass through the point of means, so its residuals do add to
# 0. But that is not what makes it best.

# %%
for b in [-0.63, 0, 2]:
    a = tr.mean(y) - b * tr.mean(x)  # This puts the line through the point of means.
    print(f"Slope {b:5}: the residuals add up to {abs(tr.summed_error(x, y, a, b)):.1f}")

# %% [markdown]
# ## Why not add their lengths?
#
# We could stop the cancelling another way, by dropping the minus signs. $|e|$ means the length of
# a residual, without its sign.
#
# **Predict:** will the line with the smallest total length be the same line?

# %%
tr.figure("lengths_or_squares")

# %% [markdown]
# It is a different line. Least lengths is a respectable method, but it is not what "regression"
# usually means. Squares are the standard because they give one answer from a short formula, and
# because, when errors are normal, no other method that is right on average is steadier from
# sample to sample.
#
# You can check the figure's lengths for any line:

# %%
print("Sum of the lengths:", round(tr.absolute_error(x, y, a=85.72, b=-0.628), 1))

# %% [markdown]
# ## Why not the middle of the cloud?
#
# Asked to draw a line by eye, people tend to follow the cloud's long axis, as if skewering a
# sausage.
#
# **Predict:** is the least-squares line steeper than the long axis, flatter, or the same? After
# you press **Reveal**, loosen the cloud.

# %%
tr.figure("long_axis")

# %% [markdown]
# It is flatter. Least squares counts only *up-and-down* misses, because its job is to predict $y$
# from a given $x$. So it heads for the average $y$ in each upright strip.
#
# ### Your turn

# %%
q3 = tr.exercise("pick_the_line", seed=1)
q3

# %%
q3.check("b")

# %% [markdown]
# ## Real data: the penguins
#
# Knowing nothing, our best guess for a penguin's mass was the mean, with a score of $SS_T$. How
# much better is the least-squares line on flipper length?
#
# `dropna` leaves out two birds that were not measured.

# %%
penguins = tr.dataset("penguins").dropna(subset="body_mass_g")
flipper = penguins["flipper_length_mm"]
mass = penguins["body_mass_g"]

print(f"Flat line at the mean: {tr.ss_total(mass):12,.0f}")
print(f"Least-squares line:    {tr.ss_residual(flipper, mass):12,.0f}")

# %% [markdown]
# Letting the line tilt cut the score to 24% of what it was. Lesson 6 makes that comparison into a
# measure of fit.
#
# ### Your turn, in Python
#
# To walk through two lists side by side, use `zip`. For example,
# `sum(x_i * y_i for x_i, y_i in zip(x, y))` is $\sum x_i y_i$.

# %%
q4 = tr.exercise("squares_in_python", seed=1)
q4


# %%
def squared_misses(x, y, a, b):
    return sum((y_i - (a + b * x_i)) ** 2 for x_i, y_i in zip(x, y))


q4.check(squared_misses)

# %% [markdown]
# ### Say it in words

# %%
q5 = tr.exercise("zero_is_not_best", seed=1)
q5

# %%
q5.check(
    "Every line through the point of means has residuals that add to 0, even one that "
    "slopes the wrong way, because misses above and below cancel. The best line is the "
    "one with the smallest sum of squared residuals."
)

# %% [markdown]
# ## Recap
#
# - A residual is observed minus predicted: $e = y - \hat y$.
# - The least-squares line has the smallest $\sum e^2$. That smallest sum is $SS_{Res}$.
# - Its residuals add to 0, but so do those of any line through the means.
# - It is not the line with the least lengths, and it is flatter than the cloud's long axis.
#
# Next: [Lesson 4. Slope, intercept and r](04_slope_and_correlation.ipynb)
