# %% [markdown]
# # 4. Slope, intercept and r
#
# How much heavier is a penguin for each extra millimetre of flipper? In lesson 3 you found the
# best line by dragging. Now you will get it from two sums.
#
# By the end of this lesson you will be able to:
#
# - work out a slope, an intercept and a correlation by hand;
# - say what each means, in the data's own units;
# - tell a steep relation from a strong one.

# %%
import teachreg as tr

# %% [markdown]
# ## Do x and y move together?
#
# Take one case. Find its deviation in $x$, and its deviation in $y$. Multiply the two.
#
# - Above the mean on both, or below on both: the product is **positive**.
# - Above on one and below on the other: the product is **negative**.
#
# Add the products, and you have the **sum of products**:
#
# $$S_{xy} = \sum_{i=1}^{n} (x_i - \bar x)(y_i - \bar y)$$
#
# Two brackets side by side are multiplied. Each term is a width times a height, so it is the area
# of a rectangle, with a sign.

# %% [markdown]
# ### Drag the rectangles
#
# **Predict:** case 3, the middle point, sits exactly at $\bar x$. If you drag it straight up,
# will $S_{xy}$ change? What if you drag case 5, on the right, straight down?
#
# Try both. Then see whether you can make $S_{xy}$ negative, and then 0.

# %%
tr.figure("signed_rectangles")

# %% [markdown]
# Moving case 3 up or down leaves $S_{xy}$ alone: its rectangle has no width. The mean of $y$ does
# move, but what that adds to the rectangles on one side, it takes from those on the other. Cases
# far from $\bar x$ have the most say.
#
# When the positive rectangles win, the cloud runs uphill. When the negative ones win, it runs
# downhill.

# %% [markdown]
# ## The slope
#
# $S_{xy}$ gives the direction. To get a slope, compare it with how much $x$ varies by itself.
# That is the sum of squares from lesson 2, for $x$:
#
# $$S_{xx} = \sum_{i=1}^{n} (x_i - \bar x)^2 \qquad\qquad b = \frac{S_{xy}}{S_{xx}}$$
#
# This $b$ is exactly the slope at the bottom of lesson 3's bowl. Here are the figure's five
# starting points. Find each rectangle in the table.

# %%
x = [1, 3, 5, 7, 9]
y = [2, 6, 4, 4, 9]
tr.show(tr.slope, x, y)

# %% [markdown]
# ## The intercept
#
# The least-squares line passes through the point of means. So start at height $\bar y$, and walk
# back along the slope to $x = 0$:
#
# $$a = \bar y - b \bar x$$

# %%
tr.show(tr.intercept, x, y)

# %% [markdown]
# So the fitted line is $\hat y = 2 + 0.6x$.
#
# ### Your turn
#
# This is the longest sum by hand in the course. Take a sheet of paper, and lay it out like the
# table above.

# %%
q1 = tr.exercise("line_by_hand", seed=1)
q1

# %%
q1.check(s_xy=-31, s_xx=10, slope=-3.1, intercept=21.3)

# %% [markdown]
# ## The penguins' line
#
# The same two sums work for 342 penguins. Only the table is longer.

# %%
penguins = tr.dataset("penguins").dropna(subset="body_mass_g")
flipper = penguins["flipper_length_mm"]
mass = penguins["body_mass_g"]
print("Slope:    ", round(tr.slope(flipper, mass), 1))
print("Intercept:", round(tr.intercept(flipper, mass)))

# %% [markdown]
# A slope always has units: those of $y$, per unit of $x$. Penguins whose flippers are 1 mm longer
# are, on average, 49.7 g heavier.
#
# The intercept, −5781 g, is the prediction for a penguin with no flippers. It is no use by
# itself. It only sets the line at the right height where the real birds are.

# %%
q2 = tr.exercise("say_the_slope", seed=1)
q2

# %%
q2.check(
    "Penguins whose flippers are 1 mm longer are on average about 49.7 g heavier. The "
    "intercept is the prediction for a flipper of 0 mm, far outside the data, so it only "
    "sets the height of the line."
)

# %% [markdown]
# ## The correlation, r
#
# Is 49.7 a strong relation? The slope cannot say, because it depends on the units. For strength
# we need a number that has none. Divide $S_{xy}$ by the spread of *both* variables:
#
# $$r = \frac{S_{xy}}{\sqrt{S_{xx} \, S_{yy}}}$$
#
# $S_{yy}$ is the sum of squares for $y$, which lesson 2 called $SS_T$. The **correlation** $r$
# always lies from −1 to 1. It is 1 or −1 only when every point is on one sloping line.

# %%
tr.show(tr.correlation, x, y)

# %% [markdown]
# ### Change the units
#
# **Predict:** if you weigh the penguins in kilograms, what happens to the slope? What happens to
# $r$? Afterwards, set both menus to SDs.

# %%
tr.figure("change_units")

# %% [markdown]
# The slope changed with every ruler, and $r$ stayed at 0.871. With both variables in standard
# scores, the slope *is* $r$. So you can turn $r$ back into a slope with the two SDs:
#
# $$b = r \, \frac{s_y}{s_x}$$
#
# Older books give a third formula, which avoids the deviations. It saves time on a calculator,
# but loses digits when the numbers are large. All three agree. Put any of them in `tr.show` to
# see its working.

# %%
print("From the deviations:", tr.slope(x, y))
print("From r:             ", tr.slope_from_r(x, y))
print("From the raw sums:  ", tr.slope_from_raw_sums(x, y))

# %%
q3 = tr.exercise("correlation_by_hand", seed=1)
q3

# %%
q3.check(s_yy=110, r=0.78)

# %% [markdown]
# ## Steep is not strong
#
# **Predict:** cloud B is much steeper than cloud A. Which has the larger $r$? After you press
# **Reveal**, change B's slope and watch its $r$.

# %%
tr.figure("steep_or_strong")

# %% [markdown]
# The slope says **how much** the average $y$ differs from one $x$ to the next. The correlation
# says **how closely** the points follow a line, compared with how far $y$ varies in all. Either
# can be large while the other is small.
#
# And $r$ sees only straight lines. Here $y$ rises and then falls, in a perfectly regular arch:

# %%
tr.figure("signed_rectangles", preset="an arch")

# %% [markdown]
# The positive and negative rectangles cancel, so $r = 0$. Yet $x$ tells you $y$ exactly. A
# correlation of 0 means no *straight-line* trend. It does not mean unrelated, so always look at
# the plot.

# %%
q4 = tr.exercise("nearest_to_zero", seed=1)
q4

# %%
q4.check("a")

# %% [markdown]
# ## Which variable is x?
#
# **Predict:** the smokers' slope was −0.628 years per cigarette. If you predict cigarettes from
# life expectancy, do you get the same line, with a slope of $1 / (-0.628) = -1.59$?

# %%
tr.figure("swap_axes")

# %% [markdown]
# No: the slope is −0.810. The two lines make different misses small, so they are different lines.
# $r$ treats both variables alike, and does not change. A regression does not, so decide which is
# the outcome before you start.
#
# ### Your turn, in Python

# %%
q5 = tr.exercise("slope_in_python", seed=1)
q5


# %%
def my_slope(x, y):
    x_bar = tr.mean(x)
    y_bar = tr.mean(y)
    S_xy = sum((x_i - x_bar) * (y_i - y_bar) for x_i, y_i in zip(x, y))
    S_xx = sum((x_i - x_bar) ** 2 for x_i in x)
    return S_xy / S_xx


q5.check(my_slope)

# %% [markdown]
# ## Recap
#
# - $S_{xy}$ adds up signed rectangles. The slope is $b = S_{xy} / S_{xx}$, and
#   $a = \bar y - b \bar x$.
# - The slope is in units of $y$ per unit of $x$. It changes if you swap them.
# - $r$ has no units. It measures closeness to a straight line, not steepness, and it can miss a
#   curve entirely.
#
# Next: [Lesson 5. Prediction](05_prediction.ipynb)
