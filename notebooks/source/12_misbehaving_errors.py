# %% [markdown]
# # 12. When the errors misbehave
#
# Lesson 11 mended the shape of the line. Sometimes the shape is good enough, and the trouble is
# in the noise round it. This lesson asks what that costs, and tries three repairs.
#
# ## Warm up
#
# Two quick questions on earlier lessons.

# %%
import teachreg as tr

# %%
q1 = tr.exercise("intervals_that_miss", seed=1)
q1

# %%
q1.check(2)

# %%
q2 = tr.exercise("what_a_fan_breaks", seed=1)
q2

# %%
q2.check("c")

# %% [markdown]
# ## How much of an abalone is meat?
#
# A buyer pays for abalone by the gram, shell and all, but can sell only the meat. Among our 400
# animals, each extra gram on the scales goes with 0.458 g more meat. The usual 95% interval for
# that slope is 0.446 to 0.469.

# %%
abalone = tr.dataset("abalone")
ordinary = tr.fit(abalone, y="meat_g", x="weight_g")
ordinary.plot("fit")

# %% [markdown]
# The small animals hug the line, and the large ones scatter widely. This fan is unequal variance,
# which books call **heteroscedasticity**. But our interval assumed the same spread for animals of
# every size, and so did the dashed band. *So can the buyer trust the interval?*
#
# By the end of this lesson you will be able to:
#
# - judge a method by whether its intervals keep their promise;
# - repair an interval in three ways, and choose among them;
# - detect errors that are linked to their neighbours.

# %% [markdown]
# ## Test the promise
#
# A 95% interval makes a promise: over many samples, 95% of such intervals catch the truth. The
# share that really do is the method's **coverage**. With real data we cannot count it, since we
# do not know the truth. In a simulation we can.
#
# The figure draws 1,000 samples round a line whose true slope is 4, and plots the first. With
# the plots come four numbers. In order:
#
# 1. The average of the 1,000 slopes. An unbiased method will give about 4.
# 2. The coverage of their intervals. The tick on the bar marks 95%.
# 3. The average prediction at $x = 9$, near the right-hand end.
# 4. The coverage of the intervals for the line's height there.

# %%
tr.guess("cost_of_a_fan")

# %% [markdown]
# ### Where the noise sits
#
# Remember lesson 7's see-saw. Cases at the ends can tip it, and cases in the middle hardly
# can. So the slope's wobble depends mostly on the noise *at the ends*.
#
# But $SE_b = s / \sqrt{S_{xx}}$ uses one $s$, made from all the cases alike. If the noisiest cases
# sit far out, then $s$ understates the noise that matters, and the interval is too narrow. If they
# sit in the middle, it is too wide. Each of our repairs drops the pretence that one $s$ suits
# everybody.
#
# ## First repair: weights
#
# Suppose that a good thermometer says a room is at 20 degrees, and a poor one says 25. You would
# not split the difference. You would lean towards the good one.

# %% [markdown]
# ### How far to lean
#
# Give each reading a weight, $w$, which says how much it counts. The steadiest answer comes when
# each weight is 1 divided by the variance of that reading's error.
#
# Say that the good thermometer's errors have an SD of 1 degree, and the poor one's 2. Their
# variances are 1 and 4, so their weights are 1 and 0.25. Multiply each reading by its weight,
# add, and divide by the total weight. That gives a *weighted mean*:
#
# $$\frac{\sum w_i y_i}{\sum w_i} = \frac{1 \times 20 + 0.25 \times 25}{1 + 0.25} = 21$$

# %%
q3 = tr.exercise("weighted_mean_by_hand", seed=1)
q3

# %%
q3.check(22.71)

# %% [markdown]
# ### The same idea for a line
#
# **Weighted least squares** finds the line that makes $\sum w_i e_i^2$ as small as it can be:
# square each residual, multiply by that case's weight, and add. A miss now costs more at a precise
# case, so the line stays closer to those. Multiplying every weight by the same number changes
# nothing, so you need to know only how the spreads *compare*.
#
# To check the weights, plot each *weighted residual*, $\sqrt{w} \times e$. Since $w$ is 1 over the
# variance, $\sqrt{w}$ is 1 over the SD. So this measures each miss against its own case's SD, and
# the right weights leave an even band.

# %%
tr.guess("weights_for_households")

# %% [markdown]
# ## Second repair: let each case speak for itself
#
# Often we do not know how the spread changes. Then we can keep the ordinary line, and mend only
# its standard error.
#
# Lesson 7 showed how noise leaks into a slope. Each case's error is multiplied by
#
# $$c_i = \frac{x_i - \bar x}{S_{xx}}$$
#
# That is the case's weight *in the slope*. Unlike $w$, it is not ours to choose: it comes from
# where the case sits.
#
# Lesson 7 supposed that every error is typically of the same size, $\sigma$, so that a typical
# leak is $c_i \, \sigma$. It squared those leaks, added them, and took the root. With a fan, that
# one $\sigma$ is the false step.

# %% [markdown]
# In place of $\sigma$, let each case use its own miss. Its residual understates that, because a
# case pulls the line towards itself. So leave the case out, fit a line to the others, and measure
# its miss from that. This is its *deleted residual*, $d_i$. Then square, add and take the root, as
# before:
#
# $$SE = \sqrt{\sum (c_i d_i)^2}$$
#
# This is the **robust standard error**. "Robust" means that it still works when the spread is
# unequal. One miss is a poor guide to one case's noise, but over many cases the luck evens out.

# %% [markdown]
# ### See the working
#
# Here are five made-up cases, with $x$ from 1 to 5. The first two lie exactly on the line. The
# working calls the $c_i$ "slope shares".

# %%
tr.show(tr.robust_se, [1, 2, 3, 4, 5], [2, 4, 5, 10, 9])

# %% [markdown]
# Read the last column of the table. The middle case has a miss, but it sits on the pivot, where
# $c$ is 0, so it adds nothing. The last case has a miss and is far out, so it supplies most of the
# total. The answer is 0.58, where the ordinary formula gives 0.45.
#
# The interval is made as before: $b \pm t^* \times SE$. (A robust standard error is also called a
# *sandwich* standard error. There are several versions, and programs label ours HC3.)

# %%
q4 = tr.exercise("robust_se_by_hand", seed=1)
q4

# %%
q4.check(total=2.82, se=1.68)

# %% [markdown]
# ## Third repair: the bootstrap
#
# What we really want is lesson 7's pile of slopes from many samples. We have only one sample, but
# it is our best picture of the population. So the **bootstrap** draws new samples from the sample
# itself.
#
# Write each case on a card, with its $x$ and $y$ together. Draw a card, copy it, and put it back.
# Go on until you have as many cases as you began with. That is a **resample**. Some cases come up
# twice or more, and some not at all, so its slope is a little different.
#
# Collect a great many such slopes. The middle 95% of them make the interval. Try it on 25 of the
# abalone: first one resample at a time, and then in hundreds.

# %%
tr.figure("resample")

# %%
q5 = tr.exercise("spot_the_resample", seed=1)
q5

# %%
q5.check("d")

# %% [markdown]
# ## Put them to the test
#
# Three repairs, each with a good story. Stories are cheap, so let us count. We draw 1,000 samples
# of 50 cases, round a true slope of 2. As with the households, the SD of the errors is in step
# with $x$, and a few cases lie far out to the right. Every sample gets four intervals: the
# ordinary one, and one from each repair.

# %%
tr.guess("coverage_in_a_wide_fan")

# %% [markdown]
# ### Which to use
#
# Ask about coverage first. Among the methods that keep their promise, prefer the narrowest.
#
# | Method | It needs | Use it when |
# |---|---|---|
# | Ordinary | Equal spread | The residual plot is an even band |
# | Weighted | Weights that are about right | You know how the spread changes, or must predict single cases |
# | Robust | More than a handful of cases | The spread may be unequal, and you do not know how |
# | Bootstrap | A fairly large sample | You have no formula that you trust |
#
# Lesson 11's logs can help too. If cases miss by similar *percentages*, large and small alike, then
# taking the log of $y$ evens out the spread.

# %%
q6 = tr.exercise("choose_by_coverage", seed=1)
q6

# %%
q6.check("a")

# %%
q7 = tr.exercise("interval_for_real_households", seed=1)
q7

# %%
q7.check(low=0.269, high=0.589)

# %% [markdown]
# ## Errors that are linked
#
# This is a good place for a break. We have finished with the fan, and turn to a second fault.
#
# All four methods assume that every case brings fresh news. In data recorded over time, that is
# often false: a month above the line tends to follow a month above the line. This is
# **autocorrelation**, or serial correlation. A hundred such months hold less news than a hundred
# separate cases would, but the formulas do not know it, so their intervals tend to be too narrow.

# %% [markdown]
# To detect autocorrelation, put the residuals in time order, and look at the step from each to the
# next. The **Durbin-Watson statistic** compares those steps with the residuals themselves:
#
# $$DW = \frac{\sum_{i=2}^{n} (e_i - e_{i-1})^2}{\sum_{i=1}^{n} e_i^2}$$
#
# Here $e_{i-1}$ means the residual just before $e_i$. The top sum starts at 2, because the first
# row has no row before it. Let us try it on six residuals: 1, 1, −2, −1, 2 and −1.

# %%
tr.show(tr.durbin_watson_from_residuals, [1, 1, -2, -1, 2, -1])

# %% [markdown]
# $DW$ always lies between 0 and 4, and independent errors give about 2. Why 2? A step is made from
# two errors, and if they are independent, their variances add. So on average a squared step is
# twice as large as a squared error.

# %%
tr.guess("carry_over_and_dw")

# %% [markdown]
# ### What DW cannot see
#
# $DW$ looks only at next-door rows, so use it only when their order means something. Errors are
# also linked when pupils share a classroom, or each patient is measured five times. To find that
# out, ask how the data were gathered.
#
# None of our three repairs mends linked errors. They need methods made for *time series* or for
# *clustered data*, which lie beyond this course.

# %%
q8 = tr.exercise("durbin_watson_by_hand", seed=1)
q8

# %%
q8.check(steps=63, dw=2.86)

# %%
q9 = tr.exercise("robust_is_no_cure_all", seed=1)
q9

# %%
q9.check(
    "A value so far below 2 means that neighbouring days have similar errors, so the days are "
    "not independent. Those robust errors allow for unequal spread, but still assume "
    "independence. The interval is probably too narrow, and a method for time series is needed."
)

# %% [markdown]
# ## Back to the buyer
#
# Here is the abalone's line again, with robust standard errors. The slope and its interval are in
# the row for `weight_g`.

# %%
tr.fit(abalone, y="meat_g", x="weight_g", se="robust")

# %% [markdown]
# And here are all four methods, side by side.
#
# | Method | Grams of meat per extra gram | 95% interval |
# |---|---|---|
# | Ordinary | 0.458 | 0.446 to 0.469 |
# | Robust | 0.458 | 0.439 to 0.477 |
# | Bootstrap | 0.458 | 0.439 to 0.477 |
# | Weighted by $1 / x^2$ | 0.438 | 0.432 to 0.444 |
#
# So no, the buyer should not trust the ordinary interval. It is too sure of itself. Give her the
# robust one, which is about 1.7 times as wide. The bootstrap, by quite another road, agrees with
# it.

# %% [markdown]
# ### Why is the weighted slope lower?
#
# Its weights listen mostly to the small animals, and in this sample their climb is gentler. If the
# truth were exactly straight, both fits would aim at the same slope. So does the truth bend?
#
# Lesson 10's curvature test seems to say so, with $t = 2.91$. But that $t$ is made from an ordinary
# standard error, the very kind that we have just found too small. With a robust one, $t$ is 1.30,
# which chance often gives. So that test has not shown a bend, and nor has it ruled one out.
#
# A fan spoils every test that assumes equal spread, and the checks are no exception. When two good
# methods disagree, look again at the shape, with a standard error that you can trust.

# %% [markdown]
# ### Your turn, in Python
#
# This one is optional.

# %%
q10 = tr.exercise("durbin_watson_in_python", seed=1)
q10


# %%
def my_dw(e):
    steps = sum((e[i] - e[i - 1]) ** 2 for i in range(1, len(e)))
    return steps / sum(e_i**2 for e_i in e)


q10.check(my_dw)

# %% [markdown]
# ## Recap
#
# - Unequal or linked errors leave the slope right on average, but can spoil its interval. Coverage
#   measures how badly.
# - If the line is straight and you know how the spread changes, weights of 1 over the variance
#   give the most precise slope.
# - A robust standard error uses each case's own miss. The bootstrap refits to resamples of the
#   cases. Neither needs to know how the spread changes.
# - None of these mends linked errors. For rows in time order, a $DW$ well below 2 is the warning.
#
# Next: [Lesson 13. Outliers and leverage](13_outliers_and_leverage.ipynb)
