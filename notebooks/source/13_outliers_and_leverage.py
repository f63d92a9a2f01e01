# %% [markdown]
# # 13. Outliers and leverage
#
# So far we have checked the model as a whole. This lesson looks at one case at a time, and asks
# whether it belongs with the rest.
#
# By the end you will be able to:
#
# - measure how far a case is from the line, and how far it is from the other cases;
# - work out a leverage, and say what it means;
# - judge fairly whether the oddest case in a sample is too odd.
#
# ## Warm up

# %%
import teachreg as tr

# %%
q1 = tr.exercise("ruler_for_misses", seed=1)
q1

# %%
q1.check(6)

# %%
q2 = tr.exercise("many_sceptics_are_right", seed=1)
q2

# %%
q2.check(2)

# %% [markdown]
# ## A heavy penguin
#
# Penguin 40 is a male Adélie with short flippers, 184 mm long. The line predicts that he weighs
# 3,361 g. The record says 4,650 g. None of the other 341 birds is so far from the line.
#
# Did somebody write 4,650 for 3,650? Or is he simply a stout penguin?
#
# A case whose $y$ is far from what its $x$ would lead you to expect is an **outlier**. Notice
# that 4,650 g is not a strange mass: plenty of birds are heavier. It is strange *for those
# flippers*.
#
# His residual is 1,289 g. Whether that is a lot depends on how far penguins usually stray, so
# our ruler is the typical miss, $s$. Widen the band, and see how many typical misses it takes to
# reach him.

# %%
tr.figure("measure_the_miss")

# %% [markdown]
# A residual counted in typical misses is a **standardized residual**. You made some in lesson 10,
# for a Q-Q plot. Here is his:
#
# $$z = \frac{e}{s} = \frac{1289}{394} = 3.27$$
#
# It reads much as a z-score does. If the errors are normal, about 95% of cases have a $z$
# between −2 and 2, whatever the units of $y$.
#
# So 3.27 looks bad. But before we accuse anyone, we should ask whether the trial is fair. The
# line that we measured him from was fitted to the data, and he is in the data. The suspect has a
# seat on the jury.
#
# ## How hard can one case pull?
#
# How much say does one case have? It is easiest to see in a tiny class of five made-up students.

# %%
tr.guess("twenty_extra_points")

# %% [markdown]
# Move a case up or down, and the line at its $x$ follows it for a fixed share of the way. That
# share is the case's **leverage**, written $h$. If $y$ goes up by 10 and the line there by 3, the
# leverage is 0.3. Some books call it the *hat value*, because it says how much of $y$ goes into
# $\hat y$.
#
# Think of a lever. The line rests on the point of means, like a see-saw on its pivot. A child at
# the far end moves a see-saw more easily than a child near the middle.

# %% [markdown]
# ### Why the share is what it is
#
# Raise one case's $y$ by 1. Call it case $i$. Two things happen to the line.
#
# 1. It *lifts*. The mean $\bar y$ rises by $1/n$, and the line goes through the mean.
# 2. It *turns*. Lesson 7 wrote the slope as $\sum c_i \, y_i$. So when $y_i$ rises by 1, the slope
#    changes by $c_i$, which is
#
# $$c_i = \frac{x_i - \bar x}{S_{xx}}$$

# %% [markdown]
# What does the turn do at the case's own $x$? The line there gains $c_i$ for each step from the
# pivot, and the case is $x_i - \bar x$ steps out. So multiply the two. Since $c_i$ already has
# that distance on top, we get the distance squared, over $S_{xx}$. Now add the lift and the turn:
#
# $$h_i = \frac{1}{n} + \frac{(x_i - \bar x)^2}{S_{xx}}$$
#
# You have seen this before. In lesson 9 it was $h_0$, the number that made the bands flare.
#
# Here it is for the fifth student. His 10 hours are 6 from the mean, and the table has the other
# four students too.

# %%
hours = [1, 2, 3, 4, 10]
tr.show(tr.leverage, hours, case=5)

# %% [markdown]
# There is no $y$ in that working. Leverage depends only on where a case sits along $x$, so you
# could work it out before the test was marked. A high leverage is no fault. It means only that the
# line will believe this case, right or wrong.
#
# Add up the last column, and you get 2. You always will: the $n$ lifts of $1/n$ make 1, and the
# squared distances add up to $S_{xx}$, so the turns make another 1. The average leverage is
# therefore $2/n$. People call a leverage high when it is more than two or three times that. It
# can never be below $1/n$, or above 1.
#
# ### Your turn

# %%
q3 = tr.exercise("leverage_in_steps", seed=1)
q3

# %%
q3.check(mean=8, s_xx=80, leverage=0.65, rise=6.5)

# %%
q4 = tr.exercise("pick_the_long_lever", seed=1)
q4

# %%
q4.check("b")

# %% [markdown]
# ## Leave the case out
#
# Now put the two ideas together. What does leverage do to a residual?

# %%
tr.guess("the_same_miss_far_out")

# %% [markdown]
# A fair trial takes the suspect off the jury. Fit the line to all the *other* cases, and measure
# the miss from that line. This is the **deleted residual**, $d$, which you met in lesson 12's
# robust standard error. It is still observed minus predicted. Nothing is deleted for good: the
# case only steps outside while we look.
#
# There is no need to fit again for every case. Imagine that the case starts right on the others'
# line, where it changes nothing. Now move it by $d$, to where it really is. The line follows for a
# share $h$ of the way, so only $1 - h$ of the miss is left in view. That is $e = (1 - h) \, d$, and
# we can undo the pull by dividing:
#
# $$d = \frac{e}{1 - h}$$

# %% [markdown]
# ### A real case in hiding
#
# Here are the 50 US states and the District of Columbia in 2009. `murder` counts murders per
# 100,000 people, and `single` is the percentage of family households with no spouse present.

# %%
crime = tr.fit(tr.dataset("state_crime"), y="murder", x="single")
crime.plot("fit")

# %% [markdown]
# The point at the top right is the District, which is the city of Washington. It sits so far out
# that its leverage is 0.47, where the average is 0.04. Its residual, about 4, is not even the
# largest in size: New York's is. But now measure it from the line of the other 50 places.

# %%
crime.show("deleted_residual", case="District of Columbia")

# %% [markdown]
# Its murder rate is 7.7 higher than their line predicts. Its own pull had hidden nearly half of
# that. (This fit also fails lesson 10's checks for a straight line and an even spread. We use it
# only to see how a case can hide.)

# %%
q5 = tr.exercise("leverage_by_hand", seed=1)
q5

# %%
q5.check(leverage=0.6, deleted=6)

# %% [markdown]
# ## A fair ruler
#
# This is a good place for a break.
#
# To say whether a miss is large, we divided it by $s$. That ruler needs two repairs.
#
# First, it is the same for every case. But the line hugs a case with high leverage, so that case's
# residual tends to be small even when nothing is wrong. Such a case needs a shorter ruler.
#
# How much shorter? Over many samples, a residual's SD turns out to be $\sqrt{1 - h}$ times the
# errors' SD. So multiply $s$ by that, and you have the **studentized residual**, named after the
# Student of Student's t. We write it $z_h$, a $z$ that allows for $h$:
#
# $$z_h = \frac{e}{s \sqrt{1 - h}}$$

# %% [markdown]
# Second, a large miss goes into $s$, and so stretches the very ruler that measures it. So use
# the typical miss of the other cases. We write it $s_{(i)}$, where the brackets mean "without
# case $i$". With both repairs, you have the **studentized deleted residual**:
#
# $$t = \frac{e}{s_{(i)} \sqrt{1 - h}}$$
#
# Why "deleted", with $e$ on top? Divide the deleted residual, $d$, by its own standard error, and
# you get this very number. So the suspect is off the jury altogether.

# %% [markdown]
# For the District, $e$ is 4.055 and $\sqrt{1 - h}$ is 0.725. The typical miss is 1.768 with it, and
# 1.594 without.
#
# | Residual | Divide $e$ by | The District | Penguin 40 |
# |---|---|---|---|
# | Standardized, $z$ | $s$ | 2.29 | 3.27 |
# | Studentized, $z_h$ | $s \sqrt{1 - h}$ | 3.16 | 3.28 |
# | Studentized deleted, $t$ | $s_{(i)} \sqrt{1 - h}$ | 3.51 | 3.33 |
#
# The repairs matter for the District. They hardly matter for the penguin, who is one of hundreds
# and has a leverage of only 0.007. When you can, use the last row.
#
# Books and programs swap these names about, and some say *internally* and *externally*
# studentized for the last two. Check which formula is meant.

# %%
q6 = tr.exercise("three_rulers", seed=1)
q6

# %%
q6.check(standardized=-2.25, studentized=-2.81, studentized_deleted=-3.88)

# %% [markdown]
# ## How rare is penguin 40?
#
# Lesson 8's $t$ counted a slope in standard errors. This one counts a case's miss, and if the
# model is right, it follows a t distribution too. The line is fitted to one case fewer than usual,
# so there are $n - 3$ degrees of freedom.
#
# That gives us a $p$ value. If nothing were wrong, only about one penguin in 1,000 would have a
# $t$ as far from 0 as his 3.33. More exactly, $p = 0.00097$. Is that the end of the trial?

# %%
tr.guess("clean_colonies")

# %% [markdown]
# ### Allow for the search
#
# His $p$ would be right for a bird whom we had named *before* we looked. But we searched all
# 342, and picked him because he was the oddest. Somebody has to be.
#
# So multiply $p$ by the number of cases that you searched. This is the
# **Bonferroni correction**:
#
# $$n \times p = 342 \times 0.00097 = 0.33$$
#
# On average, a clean sample holds 0.33 cases that are as odd as he is. So the chance that it holds
# any is at most 0.33, which agrees with the simulation. Use this number in place of $p$. Only if
# it is below 0.05 does the case stand out among so many, and his is nowhere near.
#
# All this assumes normal errors with an even spread. If many cases stand out, suspect the model
# before you suspect them.

# %% [markdown]
# ### Rules of thumb
#
# A normal curve has 5% of its values beyond ±1.96, 1% beyond ±2.58, and 1 in 1,000 beyond ±3.29.
# So you may be taught three rules for standardized residuals: worry if any is beyond 3.29, if over
# 1% are beyond 2.58, or if over 5% are beyond 1.96.
#
# But a correct model puts *about* 5% beyond 1.96, so it often goes a little over. And the first
# rule forgets how many cases were searched. Here are the rules at work on clean samples. Press
# New sample, and change $n$.

# %%
tr.figure("clean_samples", revealed=True)

# %% [markdown]
# A broken rule is a reason to look at a case, and no more.
#
# ### Your turn

# %%
q7 = tr.exercise("judge_the_oddest", seed=1)
q7

# %%
q7.check("b")

# %%
q8 = tr.exercise("small_residual_no_alibi", seed=1)
q8

# %%
q8.check(
    "His age gives him a leverage near 1, so the line would pass close to him whatever was "
    "typed. I would look at his deleted residual, and check the original record."
)

# %% [markdown]
# ## Back to penguin 40
#
# Given a fair trial, he has $t = 3.33$, which is rare for any one bird. Yet a sample of 342 with no
# mistakes in it would often hold such a bird. Lesson 10 found that this line mixes three species,
# but giving each species its own line does not change the verdict.
#
# This does not prove that 4,650 g is right. If the field notebook is to hand, it costs nothing to
# look. But the numbers give us no grounds to doubt him. He stays.
#
# ### Your turn, in Python
#
# This one is optional.

# %%
q9 = tr.exercise("leverage_in_python", seed=1)
q9


# %%
def my_leverage(x):
    x_bar = tr.mean(x)
    S_xx = sum((x_i - x_bar) ** 2 for x_i in x)
    return [1 / len(x) + (x_i - x_bar) ** 2 / S_xx for x_i in x]


q9.check(my_leverage)

# %% [markdown]
# ## Recap
#
# - An outlier has an unusual $y$ for its $x$. A case with high leverage has an unusual $x$.
# - Leverage is the share of a case's move that the line follows. It averages $2/n$.
# - A case with high leverage can hide its own miss. So judge it by the other cases:
#   $d = e / (1 - h)$, and the studentized deleted residual, $t$.
# - Every sample has an oddest case. Multiply its $p$ by $n$ before you are impressed.
#
# We have asked whether a case is odd. A different question is whether it matters.
#
# Next: [Lesson 14. Influence](14_influence.ipynb)
