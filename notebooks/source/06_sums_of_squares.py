# %% [markdown]
# # 6. Sums of squares
#
# A report says that flipper length "explains 76% of the variation" in penguins' weight. 76% of
# *what*? And how far off will a prediction be, in grams?
#
# By the end of this lesson you will be able to:
#
# - split the total sum of squares into a model part and a residual part;
# - work out $R^2$ and the typical miss, $s$, and say what each means;
# - avoid reading too much into a correlation of 0.5.

# %%
import teachreg as tr

# %% [markdown]
# ## One case, two steps
#
# Without $x$, your best guess is the mean, and you miss a case by $y - \bar y$. With $x$, you
# guess $\hat y$. So get from the mean to the case in two steps, stopping at the line:
#
# $$\underbrace{y - \bar y}_{\text{total}} = \underbrace{(\hat y - \bar y)}_{\text{model}} + \underbrace{(y - \hat y)}_{\text{residual}}$$
#
# The first step is what the line accounts for. The second is what it leaves. Here is the last of
# five points.

# %%
x = [1, 3, 5, 7, 9]
y = [2, 5, 3, 6, 9]
tr.show(tr.deviations_from_parts, x, y, case=5)

# %% [markdown]
# Case 5 is 4 above the mean. The line expected it to be 3 above, and the other 1 is its residual.
#
# ## All the cases, three sums
#
# Square each kind of gap, and add over the cases. You already know two of these.
#
# | Sum of squares | Adds up | Measures |
# |---|---|---|
# | **Total**, $SS_T$ | $(y_i - \bar y)^2$ | How much $y$ varies |
# | **Model**, $SS_M$ | $(\hat y_i - \bar y)^2$ | How much of that the line follows |
# | **Residual**, $SS_{Res}$ | $(y_i - \hat y_i)^2$ | How much is left |

# %% [markdown]
# ### Three panels of squares
#
# **Predict:** for case 5, $4 = 3 + 1$, but $4^2$ is not $3^2 + 1^2$. So will the *sums* of
# squares add up?
#
# Drag the points in the left panel, and watch the two bars. Try to make the residual part vanish.
# Then try to make the model part vanish.

# %%
tr.figure("three_sums")

# %% [markdown]
# Wherever you put the points, the bars are level:
#
# $$SS_T = SS_M + SS_{Res}$$
#
# It fails for single cases, but the overshoots and undershoots cancel exactly. Open the steps
# below to see both tables.

# %%
tr.show(tr.ss_total_from_parts, x, y)

# %% [markdown]
# Programs name these differently. The model sum is often "Regression", and the residual sum
# "Error". Beware of "SSR", which means the regression sum in some books and the residual sum in
# others.
#
# ### Does any line split the total?
#
# **Predict:** this line starts between the flat mean and the least-squares fit. Tilt it. At which
# slopes do the two parts fill the total exactly? The line always passes through the means.

# %%
tr.figure("tilt")

# %% [markdown]
# Only at the least-squares line, apart from the flat line itself, where there is nothing to
# split. The neat split is a reward for using least squares.
#
# ## R²: the model's share
#
# Since the parts make a whole, we can ask for the model's share of it:
#
# $$R^2 = \frac{SS_M}{SS_T} = 1 - \frac{SS_{Res}}{SS_T}$$
#
# $R^2$, said "R squared", runs from 0 (no better than the mean) to 1 (every point on the line).
# Books also call it the coefficient of determination.

# %%
smoking = tr.dataset("smoking")
cigarettes = smoking["cigarettes"]
life = smoking["life_expectancy"]
tr.show(tr.r_squared, cigarettes, life)

# %% [markdown]
# Smoking accounts for a proportion 0.509, or 50.9%, of the variation in these men's life
# expectancy. "Variation" means the sum of squares. "Accounts for" and "explains" say nothing
# about cause.
#
# Why the name? With one predictor, $R^2$ is the square of the correlation. Its own square root,
# $R$, is the correlation of $y$ with $\hat y$. Every route gives the same number:

# %%
print("From the residuals:", round(tr.r_squared_from_residuals(cigarettes, life), 4))
print("r squared:         ", round(tr.correlation(cigarettes, life) ** 2, 4))
print("From y and ŷ:      ", round(tr.r_squared_from_fitted(cigarettes, life), 4))
print("R squared:         ", round(tr.multiple_correlation(cigarettes, life) ** 2, 4))

# %% [markdown]
# ### Your turn

# %%
q1 = tr.exercise("three_sums_by_hand", seed=1)
q1

# %%
q1.check(ss_total=162, ss_residual=17.6, r_squared=0.89)

# %%
q2 = tr.exercise("read_three_sums", seed=1)
q2

# %%
q2.check("c")

# %% [markdown]
# ## s: the typical miss
#
# $R^2$ has no units, so it cannot say how many *years* a prediction will be off. For that, treat
# $SS_{Res}$ as you treated $SS_T$ in lesson 2: divide by its degrees of freedom, and take the
# square root.
#
# $$s = \sqrt{\frac{SS_{Res}}{n - 2}}$$
#
# The line uses up two degrees of freedom, for $a$ and $b$. With just two points it would fit
# perfectly, and tell you nothing about the noise.
#
# $s$ is the **standard error of the estimate**, and it estimates lesson 1's $\sigma$. With no
# small letter, $s$ always means this. A sum of squares divided by its degrees of freedom is a
# **mean square**, $MS$.

# %%
tr.show(tr.se_estimate, cigarettes, life)

# %% [markdown]
# The line's typical miss is about 8 years. The mean's typical miss, which is the SD of $y$, is 11
# years. As in lesson 2, "typical" is a yardstick and not an average. If the errors are normal,
# about two misses in three are smaller than $s$, and about one in twenty is more than twice as
# large.
#
# Some books divide by $n$. That is right only when your cases are the whole population. For a
# sample use $n - 2$, as programs do. With five points, it matters:

# %%
five = tr.dataset("five_points")
print("Dividing by n - 2:", round(tr.se_estimate(five["x"], five["y"]), 3))
print("Dividing by n:    ", round(tr.population_se_estimate(five["x"], five["y"]), 3))

# %%
q3 = tr.exercise("typical_miss", seed=1)
q3

# %%
q3.check(ss_residual=33.2, s=3.33)

# %% [markdown]
# ## How much does a correlation buy?
#
# **Predict:** $r = 0.5$ sounds half way to perfect. What share of the typical miss is left when
# you use the line in place of the mean? Then find the $r$ that really does halve it.

# %%
tr.figure("error_left")

# %% [markdown]
# At $r = 0.5$ the miss shrinks by only 13.4%. To halve it you need $r = 0.87$.
#
# The reason is two steps. The line leaves a share $1 - r^2$ of the *squares*. The miss is their
# square root, so in a large sample it shrinks to $\sqrt{1 - r^2}$ of what it was.

# %%
tr.show(tr.error_removed, 0.5)

# %% [markdown]
# In a small sample the gain is a little less, because the line costs a degree of freedom. This is
# the exact version, for the smokers.

# %%
tr.show(tr.se_estimate_from_r, cigarettes, life)

# %% [markdown]
# The steps on the way can be had from $r$ too, without a single residual. They are
# $SS_{Res} = (1 - r^2) \, SS_T$, and its mean square:

# %%
print("Residual sum of squares:", round(tr.ss_residual_from_r(cigarettes, life), 2))
print("Residual mean square:   ", round(tr.ms_residual_from_r(cigarettes, life), 2))

# %% [markdown]
# ### All this needs an intercept
#
# Programs let you force the line through the point (0, 0). Then it no longer passes through the
# means, the residuals do not add to 0, and the split above fails. So programs quietly measure
# $SS_T$ from 0 instead of from $\bar y$.

# %%
forced = tr.fit(smoking, y="life_expectancy", x="cigarettes", intercept=False)
print("R²:", round(forced.r_squared, 3), "   s:", round(forced.se_estimate, 1), "years")

# %% [markdown]
# $R^2$ went *up*, to 0.620, while the typical miss went from 8 years to 47. The two kinds of
# $R^2$ cannot be compared. Keep the intercept unless you have a strong reason.
#
# ## Back to the penguins
#
# A fitted model carries both numbers.

# %%
penguins = tr.fit(tr.dataset("penguins"), y="body_mass_g", x="flipper_length_mm")
print("R²:", round(penguins.r_squared, 2), "   s:", round(penguins.se_estimate), "g")

# %%
q4 = tr.exercise("say_the_fit", seed=1)
q4

# %%
q4.check(
    "Flipper length accounts for 76% of the variation in body mass. The line's typical miss "
    "for one penguin is 394 g: about two predictions in three come closer than that."
)

# %% [markdown]
# ### Your turn, in Python

# %%
q5 = tr.exercise("r_squared_in_python", seed=1)
q5


# %%
def my_r_squared(y, y_hat):
    y_bar = tr.mean(y)
    SS_T = sum((y_i - y_bar) ** 2 for y_i in y)
    SS_Res = sum((y_i - y_hat_i) ** 2 for y_i, y_hat_i in zip(y, y_hat))
    return 1 - SS_Res / SS_T


q5.check(my_r_squared)

# %% [markdown]
# ## Recap
#
# - For the least-squares line, $SS_T = SS_M + SS_{Res}$.
# - $R^2 = SS_M / SS_T$ is the share of the variation that the line accounts for.
# - $s = \sqrt{SS_{Res} / (n - 2)}$ is the typical miss, in the units of $y$. Report both.
# - A correlation of 0.5 accounts for a quarter of the variation, and removes about an eighth of
#   the miss.
#
# Next: [Lesson 7. Many samples](07_many_samples.ipynb)
