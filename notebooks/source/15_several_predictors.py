# %% [markdown]
# # 11. Several predictors
#
# Penguins with longer bills are heavier. But they have longer flippers too. If you already know
# the flipper, does the bill tell you anything more?
#
# By the end of this lesson you will be able to:
#
# - say what a slope means when other predictors are in the model;
# - see where the slopes come from, with no matrices;
# - use categories as predictors, and read betas and partial correlations.

# %%
import teachreg as tr

# %% [markdown]
# ## A slope for each predictor
#
# With $k$ predictors, the recipe and the fit simply get longer:
#
# $$y = \alpha + \beta_1 x_1 + \dots + \beta_k x_k + \varepsilon \qquad\qquad \hat y = a + b_1 x_1 + \dots + b_k x_k$$
#
# The small numbers now say *which predictor*. Least squares still makes $\sum e^2$ as small as it
# can. Sums of squares, $R^2$ and $F$ are as before, and the residuals have $n - k - 1$ degrees of
# freedom.
#
# **Predict:** alone, bill length has a slope of 87 g per mm. Will it keep that slope once flipper
# length joins it?

# %%
penguins = tr.dataset("penguins").dropna(subset="body_mass_g")
both = tr.fit(penguins, y="body_mass_g", x=["bill_length_mm", "flipper_length_mm"])
both

# %% [markdown]
# It fell from 87 to 6. Its interval runs from −4 to 16, so the bill may add nothing, or a little.
# A slope does not belong to a predictor alone. It depends on what else is in the model.
#
# $b_1$ compares penguins that differ by 1 mm of bill and have **the same flipper length**. People
# say that flipper length is *held fixed*, or *controlled for*.
#
# Each $t$ tests whether one predictor adds anything to the others. $F$ tests whether all of them
# together beat the mean.

# %% [markdown]
# ## What "held fixed" really does
#
# Nobody held a flipper still. The arithmetic does this instead:
#
# 1. Predict bill length from flipper length, and keep the residuals. They say whose bill is long
#   *for their flippers*.
# 2. Do the same for body mass.
# 3. Fit a line to those two sets of residuals.
#
# **Predict** that line's slope, then slide all the way to the right.

# %%
tr.figure("remove_the_other")

# %% [markdown]
# The slope that is left is exactly $b_1$. A predictor's slope uses only its **unique part**: what
# the other predictors cannot predict about it.
#
# The final picture is called an **added-variable plot**. There is one for each predictor.

# %%
both.plot("added_variable")

# %% [markdown]
# ## Where the slopes come from
#
# With one predictor, $b = S_{xy} / S_{xx}$. Write that as $S_{xx} \, b = S_{xy}$. With two
# predictors there are two such equations, and each has an extra term for the overlap between
# them:
#
# $$S_{x_1 x_1} b_1 + S_{x_1 x_2} b_2 = S_{x_1 y} \qquad\qquad S_{x_1 x_2} b_1 + S_{x_2 x_2} b_2 = S_{x_2 y}$$
#
# These are the **normal equations**. (The name has nothing to do with the normal curve.) Every
# $S$ is a sum of products, as in lesson 4. Solve them as you did at school.

# %%
five = {"study": [1, 2, 3, 4, 5], "sleep": [8, 6, 7, 5, 4], "mark": [9, 6, 11, 10, 9]}
small = tr.fit(five, y="mark", x=["study", "sleep"])
small.show("slopes")

# %% [markdown]
# If the predictors were uncorrelated, $S_{x_1 x_2}$ would be 0, and each slope would be the same
# as on its own. The intercept again puts the fit through the means:

# %%
small.show("intercept")

# %% [markdown]
# A slope's standard error is still $s$ over the root of a sum of squares. But now only the unique
# part of the predictor counts. Call that part $u$. Its sum of squares, $S_{uu}$, is the predictor's
# own sum of squares, less the $SS_M$ that you get by predicting it from the others.

# %%
small.show("se", term="sleep")

# %% [markdown]
# ### Your turn

# %%
q1 = tr.exercise("two_normal_equations", seed=1)
q1

# %%
q1.check(b2=3.06, b1=3.56)

# %%
q2 = tr.exercise("say_held_fixed", seed=1)
q2

# %%
q2.check(
    "Among all penguins, those with bills 1 mm longer average 87 g heavier. Among "
    "penguins with the same flipper length they average only 6 g heavier, so most of the "
    "87 came from bigger birds having both longer bills and longer flippers."
)

# %% [markdown]
# ## Categories as predictors
#
# In lesson 8, longer bills were significantly *shallower*. But those birds were of three species.
#
# **Predict:** within a single species, will the slope be steeper, flatter, or something else?

# %%
tr.figure("penguin_flip")

# %% [markdown]
# The slope changes sign, from −0.085 to +0.200. Species was a lurking variable: Gentoos have
# long, shallow bills, and Adelies have short, deep ones.
#
# To put a category in a model, choose one of its groups, or **levels**, as the **baseline**. Give
# every other level a **dummy**: a column that is 1 for that level and 0 otherwise. Three species
# need two dummies, and count as two predictors. `tr.fit` makes them from any column of text.

# %%
tr.fit(penguins, y="bill_depth_mm", x=["bill_length_mm", "species"])

# %% [markdown]
# A dummy's slope is a gap from the baseline. At the same bill length, Gentoos' bills are on
# average 5.1 mm shallower than Adelies'.
#
# This model gives the species parallel lines. To let each have its own slope, add an
# **interaction**: the product of two predictors.

# %%
terms = ["bill_length_mm", "species", tr.interaction("bill_length_mm", "species")]
own_slopes = tr.fit(penguins, y="bill_depth_mm", x=terms)
own_slopes.coefficients[["b", "p", "ci_low", "ci_high"]].round(3)

# %% [markdown]
# The slope of bill length, 0.179, is now the Adelies' own. The last two rows are the other
# species' differences from it. (The dummies' rows are now gaps at a bill length of 0, so do not
# read them alone.)
#
# Neither difference is significant. Does that show that the lines are parallel? Look at the
# intervals. The Chinstraps' difference runs from −0.046 to 0.133, so their slope could be a
# quarter flatter than the Adelies', or three quarters steeper. These data cannot tell. We may
# keep parallel lines because they are simpler, but we have not shown that they are true.

# %%
q3 = tr.exercise("predict_with_dummies", seed=1)
q3

# %%
q3.check(17.5)

# %% [markdown]
# ## Comparing predictors
#
# Slopes in different units cannot be compared. These four numbers have no units.
#
# | Name | What it is |
# |---|---|
# | **Standardized beta** | The slope with every variable in SDs: $b \, s_x / s_y$. It is not the true slope $\beta$ |
# | **Zero-order** correlation | The plain $r$ with $y$, ignoring the other predictors |
# | **Semi-partial** correlation | The $r$ of the predictor's unique part with $y$. SPSS calls it "Part" |
# | **Partial** correlation | The same, with the others removed from $y$ too: the $r$ of the added-variable plot |

# %%
both.coefficients[["beta", "zero_order", "semipartial", "partial"]].dropna().round(3)

# %% [markdown]
# Bill length correlates 0.595 with mass, but its unique part only 0.031. Square a semi-partial,
# and you have the $R^2$ that would be lost by dropping that predictor.

# %%
small.show("semipartial", term="sleep")

# %% [markdown]
# ## Useless alone, useful together
#
# An employer's written test measures skill, but fast readers score higher whatever their skill.
# Reading speed has nothing to do with the job.
#
# **Predict:** speed has a correlation of 0 with job performance. Can adding it to the model raise
# $R^2$?

# %%
tr.figure("suppressor")

# %% [markdown]
# $R^2$ jumps from 0.12 to 0.64. A predictor that helps by cleaning up another one is a
# **suppressor**. The sign of it is a semi-partial correlation further from 0 than the zero-order
# one.
#
# So do not throw out a predictor just because its own correlation with $y$ is small.
#
# ### Your turn

# %%
q4 = tr.exercise("read_the_correlations", seed=1)
q4

# %%
q4.check("a")

# %%
q5 = tr.exercise("leftovers_in_python", seed=1)
q5


# %%
def slope_of_first(x1, x2, y):
    u = tr.residuals(x2, x1)
    v = tr.residuals(x2, y)
    return tr.slope(u, v)


q5.check(slope_of_first)

# %% [markdown]
# ## Recap
#
# - Each slope compares cases that are alike on the *other* predictors. It can shrink, grow or
#   change sign when they change.
# - The slopes solve the normal equations, which are made of sums of products.
# - A category with $g$ levels becomes $g - 1$ dummies, each compared with the baseline.
# - A predictor's worth in a model is not its correlation with $y$.
#
# Next: [Lesson 12. Overlap and blocks](19_overlap_and_blocks.ipynb)
