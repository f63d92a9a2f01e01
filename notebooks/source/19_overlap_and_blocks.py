# %% [markdown]
# # 12. Overlap and blocks
#
# US states with more poverty have more murders. So do states where fewer people finish school.
# But these are largely the same states. Can a regression share out the credit?
#
# By the end of this lesson you will be able to:
#
# - measure the overlap among predictors, and say what it does and does not harm;
# - enter predictors in blocks, and test what each block adds;
# - spot a case that is unusual only in its *combination* of values.

# %%
import teachreg as tr

# %% [markdown]
# ## When predictors move together
#
# Correlation among predictors is called **collinearity**, or multicollinearity.
#
# In the figure, both true slopes are 1. Each dot on the right is the pair of slopes from one
# sample.
#
# **Predict:** as the predictors become more alike, will the cloud move off the truth, spread out,
# or both?

# %%
tr.figure("overlap")

# %% [markdown]
# It spreads, and stays centred. Collinearity does **not** bias the slopes. It makes them
# imprecise, and the standard errors say so honestly.
#
# The cloud stretches along one slant: when $b_1$ is too high, $b_2$ is too low. The data know
# what the two predictors do together, but not how to divide it. So predictions for ordinary cases
# are hardly affected.

# %% [markdown]
# ## Measuring the overlap
#
# A slope uses only its predictor's unique part. So ask how much of that predictor is unique.
# Predict $x_j$ from all the *other* predictors, and call that fit's share $R_j^2$.
#
# $$\text{tolerance} = 1 - R_j^2 \qquad\qquad VIF = \frac{1}{1 - R_j^2}$$
#
# The **variance inflation factor**, or VIF, says how many times larger the slope's variance is
# than it would be with no overlap.
#
# We study the 50 states, since the District of Columbia is a city. `hs_grad` is the percentage
# who finished high school, and `urban` the percentage who live in an urban area of 50,000 or
# more.

# %%
states = tr.dataset("state_crime").drop("District of Columbia")
model = tr.fit(states, y="murder", x=["poverty", "hs_grad", "urban"])
model.show("vif", term="poverty")

# %% [markdown]
# Only a quarter of the variation in poverty is its own. Its VIF is about 4, so its standard error
# is $\sqrt 4 = 2$ times as large as it would otherwise be. You can see the VIF at work in the
# standard error's formula:

# %%
model.show("se_from_vif", term="poverty")

# %%
model.coefficients[["b", "se", "p", "zero_order", "tolerance", "vif"]].dropna().round(3)

# %% [markdown]
# Poverty correlates 0.60 with murder, yet its $p$ is 0.19. That does not show that poverty is
# unimportant. With schooling and `urban` held fixed, its slope could plausibly be anything from
# −0.11 to 0.53. Too little of poverty is its own for these data to say more.
#
# ### Rules of thumb
#
# You will hear three: worry if any VIF is above 10, if any tolerance is below 0.2, or if the
# average VIF is above 1. The second is the same as a VIF above 5, so the first two disagree.
#
# **Predict:** how often will three completely unrelated predictors break the third rule?
# `rng.normal` makes columns of random numbers.

# %%
from numpy.random import default_rng

rng = default_rng(1)
averages = [tr.average_vif(rng.normal(size=(100, 3))) for sample in range(100)]
print("Samples above 1:", sum(average > 1 for average in averages), "of 100")
print("The largest average:", round(max(averages), 2))

# %% [markdown]
# Every time. No VIF can be below 1, so only an average *well* above 1 means anything, and what it
# means is imprecision.
#
# At the extreme, one predictor is an exact straight-line mix of others. It has no unique part,
# and no slope can be found. (A curved relation, such as $x$ with $x^2$, is allowed.)

# %%
states["dropouts"] = 100 - states["hs_grad"]
try:
    tr.fit(states, y="murder", x=["hs_grad", "dropouts"])
except tr.DataError as refusal:
    print(refusal)

# %% [markdown]
# ### Your turn

# %%
q1 = tr.exercise("vif_by_hand", seed=1)
q1

# %%
q1.check(tolerance=0.64, vif=1.56, wider=1.25)

# %%
q2 = tr.exercise("read_an_overlap", seed=1)
q2

# %%
q2.check("d")

# %% [markdown]
# ### Overlap scrambles the betas too
#
# It is tempting to rank predictors by standardized beta. Here is US consumer spending, predicted
# from three things that all grew together.

# %%
economy = tr.fit(tr.dataset("us_macro"), y="consumption", x=["income", "gdp", "population"])
economy.coefficients[["zero_order", "beta", "vif"]].dropna().round(2)

# %% [markdown]
# Population correlates 0.99 with spending, and its beta is *negative*. With heavy overlap, a beta
# describes a sliver of its predictor, and can even pass 1. It is not a measure of importance.
#
# ## Entering predictors in blocks
#
# So far every predictor has gone in at once, which is called **forced entry**. In
# **hierarchical** regression you add them in **blocks**, in an order that you fix beforehand.
# Usually what is already known goes first, and your new idea last.
#
# The gain at each step is the **R² change**.
#
# **Predict:** if you change the order, will the R² changes differ? Will the final slopes?

# %%
tr.figure("block_order")

# %% [markdown]
# Whichever predictor goes first takes the credit for what they share. Poverty adds 0.360 when it
# is first, and 0.018 when it is last. Going later does not always cost, though. Straight after
# `urban`, poverty adds 0.441, because `urban` is a suppressor for it.
#
# The final slopes never moved. They depend on *which* predictors are in the model, and not on the
# order in which they arrived.
#
# ### Is the gain more than chance?
#
# $R^2$ never falls when a predictor is added, even a useless one. So we test the gain, with an
# $F$ built like lesson 8's. For a block of $m$ columns:
#
# $$F_{change} = \frac{R^2_{change} \,/\, m}{(1 - R^2_{new}) \,/\, (n - k - 1)}$$

# %%
blocks = tr.hierarchical(states, y="murder", blocks=[["poverty"], ["hs_grad", "urban"]])
blocks

# %%
blocks.show("f_change", step=2)

# %% [markdown]
# Schooling and the share living in large urban areas together account for a further 16.4% of the
# variation in murder rates, beyond poverty: $F(2, 46) = 7.91$, $p = 0.001$.
#
# Both models must use the same cases. `tr.hierarchical` sees to that, by leaving out any row with
# a gap in any block.
#
# ### Your turn

# %%
q3 = tr.exercise("f_change_by_hand", seed=1)
q3

# %%
q3.check(change=0.15, df=30, f=3.46)

# %%
q4 = tr.exercise("order_of_entry", seed=1)
q4

# %%
q4.check(
    "The R² change credited to each predictor will differ, because whichever goes first "
    "gets the credit for what they share. The final coefficients, their tests and the "
    "total R² will be the same."
)

# %% [markdown]
# ## Unusual in combination
#
# In the made-up crowd below, being 182 cm tall is ordinary. So is weighing 58 kg. Being both is
# not.
#
# **Mahalanobis distance**, $D$, measures how far a case is from the centre of the predictors,
# allowing for the way they move together. Programs print its square. (It shares a letter with
# Cook's distance, but it takes no notice of $y$.)
#
# **Predict:** which is further out, tall and heavy, or fairly tall and fairly light? Drag the
# case, or use the presets.

# %%
tr.figure("ellipse")

# %% [markdown]
# Going against the grain of the cloud counts for much more than going along it. This is leverage
# again, on another scale: $D^2 = (n - 1)(h - 1/n)$.

# %%
furthest = model.cases["mahalanobis"].idxmax()
model.show("mahalanobis", case=furthest)

# %% [markdown]
# With many cases and normal predictors, $D^2$ roughly follows a curve called **chi-square**, with
# $k$ degrees of freedom. A common cut-off is the value that only 1 case in 1,000 would pass.

# %%
print("Cut-off for three predictors:", round(tr.mahalanobis_cutoff(k=3), 2))

# %% [markdown]
# Treat it as rough. $D^2$ can never pass $(n - 1)^2 / n$, so in a small sample the rule cannot
# trip at all. With 11 cases and one predictor, the cut-off is 10.83 and the most that any case
# can score is 9.09.
#
# ### Your turn, in Python

# %%
q5 = tr.exercise("vif_in_python", seed=1)
q5


# %%
def my_vif(x1, x2):
    u = tr.residuals(x2, x1)
    x_bar = tr.mean(x1)
    tolerance = sum(u_i**2 for u_i in u) / sum((x_i - x_bar) ** 2 for x_i in x1)
    return 1 / tolerance


q5.check(my_vif)

# %% [markdown]
# ## Recap
#
# - Overlap makes slopes imprecise, by a factor of $\sqrt{VIF}$. It does not bias them.
# - $F$ change tests what a block adds. Order changes the credit, and never the final
#   coefficients.
# - Mahalanobis distance is leverage rescaled. It finds unusual combinations.
#
# Next: [Lesson 13. Will it replicate?](20_choosing_a_model.ipynb)
