# %% [markdown]
# # 19. Overlap and blocks
#
# Predictors in real data seldom keep out of each other's way. Rich countries have more doctors
# and more schools. Tall people have long arms and long legs. This lesson is about what a
# regression can and cannot do when its predictors tell much the same story.
#
# By the end you will be able to:
#
# - measure the overlap among predictors;
# - say what it does to $R^2$ and to the slopes;
# - enter predictors in blocks, and test what each block adds.
#
# ## Warm up
#
# First, two quick questions on earlier lessons.

# %%
import teachreg as tr

# %%
q1 = tr.exercise("whose_slope_is_it", seed=1)
q1

# %%
q1.check("c")

# %%
q2 = tr.exercise("less_spread_in_x", seed=1)
q2

# %%
q2.check(3)

# %% [markdown]
# ## Poverty, or schooling?
#
# US states with more poverty have more murders. So do states where fewer people finish school.
# Which of the two deserves the credit for predicting the murder rate? Can a regression tell us?
#
# Here are the 50 states in 2009. We leave out the District of Columbia, because our question is
# about states. `murder` is the number of murders per 100,000 people, `poverty` the percentage
# below the poverty line, and `hs_grad`, our measure of schooling, the percentage who finished
# high school.

# %%
states = tr.dataset("state_crime").drop("District of Columbia")
tr.scatter_matrix(states, ["murder", "poverty", "hs_grad"])

# %% [markdown]
# Murder correlates 0.60 with poverty, and −0.71 with schooling. Now find the plot of the two
# predictors against each other. Their correlation is −0.76, the strongest of the three.
#
# Correlation among predictors is called **collinearity**, or *multicollinearity*. We will mostly
# just say overlap.
#
# ## What are two predictors worth?

# %%
tr.guess("poverty_and_schooling")

# %% [markdown]
# ### Why a second predictor adds what it does
#
# Three correlations settle it. Call poverty's correlation with murder $r_1$, and schooling's
# $r_2$. Call their correlation with each other $r_{12}$, said "r one two".
#
# Suppose that schooling had no news of its own. It would still correlate with murder, just by
# keeping company with poverty. Like lesson 18's borrowed slope, that borrowed correlation is the
# product of the two links. It is $r_1 r_{12}$, or $0.60 \times (-0.76) = -0.46$.
#
# Schooling's real correlation is −0.71. Only the difference is news, and only the news raises
# $R^2$:
#
# $$R^2 = r_1^2 + \frac{(r_2 - r_1 r_{12})^2}{1 - r_{12}^2}$$
#
# The first term is poverty alone. The fraction is what schooling adds. The bottom of the fraction
# is the share of schooling that poverty cannot predict. The working calls that share $T$, for
# tolerance, and we will come back to it.

# %%
tr.show(tr.r_squared_from_correlations, 0.60, -0.71, -0.76)

# %% [markdown]
# Think of two witnesses who stood at the same window. The second may be as reliable as the first,
# and still have little to add.
#
# With $r_{12} = 0$, nothing is borrowed, and $R^2 = r_1^2 + r_2^2$. With overlap, it is usually
# less. That is how overlap limits $R^2$, and so also its square root, $R$, which books call the
# *multiple correlation*. A weaker predictor that brings real news can be worth more than a strong
# one that repeats what you know.
#
# We say "usually" because of lesson 15's suppressors, which can make a pair worth more than its
# parts. You saw the start of that in the figure, where the curve turns up again as the correlation
# nears 1. If two predictors are nearly twins, and yet one predicts clearly better, then the small
# difference between them must itself be telling.

# %% [markdown]
# ### Own and shared
#
# We can now cut the total, 0.513, into three. Poverty alone gave 0.360, so schooling's own part is
# 0.513 − 0.360 = 0.153. Schooling alone gave 0.505, so poverty's own part is 0.513 − 0.505 = 0.008.
# The other 0.352 is shared: either predictor could have supplied it.

# %%
q3 = tr.exercise("share_out_the_credit", seed=4)
q3

# %%
q3.check(first_only=0.18, second_only=0.05, shared=0.42)

# %% [markdown]
# ## Measuring the overlap
#
# With more than two predictors, no single correlation will do, since one predictor may be a blend
# of several others. So take one predictor, and predict *it* from all the others, leaving $y$ out
# altogether. That fit has an $R^2$ of its own. We write it $R_j^2$, where $j$ says which predictor
# we took.
#
# That fit's residuals are lesson 15's unique part. Their share of the predictor's variation is the
# **tolerance**:
#
# $$T = 1 - R_j^2$$
#
# A tolerance of 1 means no overlap. A tolerance of 0 means that the others spell it out exactly,
# as "% who finished school" spells out "% who did not". Then no slope can be found for it at all.

# %% [markdown]
# With only two predictors, $R_j^2$ is just the square of their correlation. Our two correlate
# −0.76, so schooling accounts for 58% of the variation in poverty. That leaves poverty a tolerance
# of 0.42.
#
# ## What overlap does to the slopes
#
# To see what overlap does, we need a world where we know the truth. In this one, both true slopes
# are 1. The first plot shows the two predictors. In the second, each dot is the pair of slopes,
# $b_1$ and $b_2$, from one sample.

# %%
tr.guess("two_alike_predictors")

# %% [markdown]
# ### Why, and by how much
#
# A slope compares cases that differ in its own predictor, but are alike in the others. To learn
# about poverty, we need states that are poorer than their schooling would suggest, and states
# that are less poor. With heavy overlap, there are hardly any such differences to learn from.
#
# With one predictor, a slope's standard error was $s / \sqrt{S_{xx}}$. Now only the predictor's
# own share of $S_{xx}$ counts, and that share is $T$:
#
# $$SE = \frac{s}{\sqrt{T \times S_{xx}}} = \frac{s}{\sqrt{S_{xx}}} \times \sqrt{\frac{1}{T}}$$

# %% [markdown]
# The number $1 / T$ is the **variance inflation factor**, or VIF. It has that name because overlap
# multiplies the slope's variance, the square of its standard error, by that much. The standard
# error itself is multiplied by $\sqrt{\text{VIF}}$. Poverty's VIF is $1 / 0.42 = 2.38$, and here
# is the working.

# %%
model = tr.fit(states, y="murder", x=["poverty", "hs_grad"])
model.show("vif", term="poverty")

# %% [markdown]
# Its square root is 1.54. With no overlap and the same $s$, poverty's standard error would be
# 0.080. With the overlap it is $0.080 \times 1.54 = 0.123$, as you can see in the model's summary.

# %%
model

# %% [markdown]
# Poverty has $p = 0.38$ here. That does not show that poverty is unrelated to murder: alone, it is
# a good predictor. The test asks only whether it adds anything to schooling. And the interval,
# from −0.14 to 0.36, leaves room for a slope that would matter.
#
# Take that interval as rough. The model's checks find signs of a bend, and of errors that are not
# normal. Louisiana lies well above its prediction.
#
# ### How much overlap is too much?
#
# Some books say to worry at a VIF above 10. Others say at a tolerance below 0.2, which is a VIF
# above 5. Nothing special happens at either. The real question is whether the interval is narrow
# enough for your purpose, and a large sample can make up for a large VIF.
#
# You may also read that an average VIF above 1 is a bad sign. But no VIF can be below 1, so
# nearly every model breaks that rule.

# %% [markdown]
# Heavy overlap also spoils any ranking of predictors by lesson 15's standardized betas. They are
# slopes too, and just as unsteady.
#
# Dropping one of two overlapping predictors often narrows the other's interval, but only by
# changing the question. Lesson 18 showed that what to adjust for depends on what causes what. If
# two columns really measure one thing, and run the same way, you can use the average of their
# z-scores.
#
# ### Your turn

# %%
q4 = tr.exercise("vif_by_hand", seed=1)
q4

# %%
q4.check(tolerance=0.64, vif=1.56, wider=1.25)

# %%
q5 = tr.exercise("which_study_is_vaguest", seed=1)
q5

# %%
q5.check("a")

# %%
q6 = tr.exercise("read_an_overlap", seed=1)
q6

# %%
q6.check("d")

# %% [markdown]
# ## Entering predictors in blocks
#
# This is a good place for a break.
#
# So far every predictor has gone in at once, which is called **forced entry**. Each is then tested
# on its unique part, and nobody gets the credit for what is shared.
#
# Often you have a different question: does my new idea add anything to what is already known? In
# **hierarchical regression** you add predictors in steps, in an order that you fix before you
# look. Each step's **block** may be one predictor or several. What is already known goes first.
# The gain at each step is the **R² change**.
#
# Let us bring in a third predictor, `urban`: the percentage of people who live in an urban area of
# 50,000 or more.

# %%
tr.guess("poverty_goes_last")

# %% [markdown]
# ### Is the gain more than chance?
#
# $R^2$ never falls when a predictor is added, even a useless one. So a gain needs a test. As in
# lesson 8, we compare what was gained with what is still unexplained, each per degree of freedom.
# Say that a block adds $m$ predictors, so that the new model has $k$ in all. The ratio is called
# **F change**:
#
# $$F_{change} = \frac{R^2_{change} \,/\, m}{(1 - R^2_{new}) \,/\, (n - k - 1)}$$
#
# The bottom is what one useless predictor would gain by luck, on average. So a useless block gives
# an $F$ of about 1.
#
# Suppose that poverty is the old news, and we ask whether schooling and `urban` add to it.

# %%
blocks = tr.hierarchical(states, y="murder", blocks=[["poverty"], ["hs_grad", "urban"]])
blocks

# %% [markdown]
# The second row is our test. In its working, $df_1$ is $m$, and $df_2$ is $n - k - 1$.

# %%
blocks.show("f_change", step=2)

# %% [markdown]
# We would write: "Together, schooling and urban living accounted for a further 16.4% of the
# variation in murder rates, beyond poverty, $F(2, 46) = 7.91$, $p = 0.001$."
#
# Both models must be fitted to the same cases, so a case with a missing value in any block is left
# out of every step.
#
# ### Your turn

# %%
q7 = tr.exercise("f_change_by_hand", seed=1)
q7

# %%
q7.check(change=0.15, df=30, f=3.46)

# %%
q8 = tr.exercise("order_of_entry", seed=1)
q8

# %%
q8.check(
    "The R² change credited to each predictor will differ, because whichever goes first "
    "gets the credit for what they share. The final coefficients, their tests and the "
    "total R² will be the same."
)

# %% [markdown]
# ## Cases against the grain
#
# When predictors overlap, the few cases that break the pattern do most of the work of telling
# them apart. Those cases have high leverage, even if none of their values is extreme. Here the
# predictors are the heights and weights of a made-up crowd. Being 182 cm tall is ordinary, and so
# is weighing 58 kg. Being both is not.

# %% [markdown]
# **Mahalanobis distance** measures how far a case is from the centre of the predictors, in rings
# that follow the shape of the cloud. We call it $M$. It is a standard score for several predictors
# at once, and it takes no notice of $y$.
#
# It tells you nothing that leverage does not, since $M^2 = (n - 1)(h - 1/n)$. Programs print $M^2$
# as “Mahalanobis D²”. To judge a leverage, compare it with the average, which for $k$ predictors
# is $(k + 1)/n$.
#
# Drag the gold case, and compare the presets “tall and heavy” and “tall and light”.

# %%
tr.figure("ellipse")

# %% [markdown]
# ## Back to the murder rates
#
# Poverty, or schooling? Of all that the two account for, about two thirds is shared, and no
# arithmetic can say whose it is. Schooling has something of its own to add. Poverty may or may
# not.
#
# That does not make schooling the cause. If poverty keeps children from finishing school, then
# schooling is a mediator, and adjusting for it hides part of what poverty does. To share out the
# credit you need an argument about the world, or data in which the two come apart.
#
# ### Your turn, in Python

# %%
q9 = tr.exercise("vif_in_python", seed=1)
q9


# %%
def my_vif(x1, x2):
    u = tr.residuals(x2, x1)
    x_bar = tr.mean(x1)
    tolerance = sum(u_i**2 for u_i in u) / sum((x_i - x_bar) ** 2 for x_i in x1)
    return 1 / tolerance


q9.check(my_vif)

# %% [markdown]
# ## Recap
#
# - What predictors share cannot be credited to either. Only a predictor's own part adds to $R^2$,
#   and only that part tells us its slope.
# - So overlap usually keeps $R^2$ below the sum of the separate $r^2$'s.
# - It multiplies a standard error by $\sqrt{\text{VIF}}$. It does not bias the slope.
# - With blocks, the order decides who gets the shared credit, and never changes the final model.
#   $F$ change tests what a block adds.
#
# Next: [Lesson 20. Choosing a model](20_choosing_a_model.ipynb)
