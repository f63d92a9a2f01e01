# %% [markdown]
# # 9. Is it large, and how sure?
#
# ## Warm up
#
# First, two quick questions on the last two lessons.

# %%
import teachreg as tr

# %%
q1 = tr.exercise("recall_t", seed=1)
q1

# %%
q1.check(-1.5)

# %%
q2 = tr.exercise("recall_what_shrinks", seed=1)
q2

# %%
q2.check("a")

# %% [markdown]
# ## What would a smaller class buy?
#
# A head teacher has read about lesson 8's experiment in Tennessee. She could cut her classes from
# 23 pupils to 15, but it would mean paying for more teachers and more rooms. "It is significant"
# is no help to her. She wants to know how many points she would gain, how sure we are of that, and
# what she can promise the parents of next year's class.
#
# By the end of this lesson you will be able to:
#
# - give a range for a true slope, and say what its 95% means;
# - judge whether an effect is large enough to matter;
# - give a range for a prediction.
#
# Here are the 317 classes again. As in lesson 8, we start by treating them as independent, and
# allow for their schools at the end.

# %%
tr.figure("class_scores")

# %% [markdown]
# ## A range for the true slope
#
# The fitted slope is −0.853 points per pupil, with a standard error of 0.378. The true slope is
# unlikely to be exactly that. What else might it be?
#
# Lesson 7 ended with this: in 95% of samples, $b$ lands within $t^*$ standard errors of $\beta$. A
# distance is the same from either end: if you are within a mile of my house, then my house is
# within a mile of you. So stand at $b$, and reach out $t^*$ standard errors each way. In 95% of
# samples, you will have caught $\beta$.
#
# $$b \pm t^* \times SE_b$$
#
# This range is the 95% **confidence interval** for the slope. The distance that you reach,
# $t^* \times SE_b$, is the **margin of error**. In the working, the star is part of the name
# $t^*$, and is not a times sign.

# %%
classes = tr.dataset("class_size")
pupils, maths = classes["pupils"], classes["maths"]
tr.show(tr.coefficient_interval, pupils, maths)

# %% [markdown]
# So on this analysis, any true slope from −1.60 to −0.11 points per pupil is believable. Those are
# the last two columns of the summary that you read in lesson 8.
#
# The interval holds every slope that lesson 8's $t$ test would not reject. A claim inside the
# interval is less than $t^*$ standard errors from $b$, so its $p$ is above 0.05. Here 0 is just
# outside, which is another way to say that the slope is significant. So the interval gives you the
# test's verdict, and a size as well.

# %%
q3 = tr.exercise("interval_by_hand", seed=1)
q3

# %%
q3.check(low=4.14, high=8.06)

# %% [markdown]
# ## What does the 95% mean?
#
# With real data we never learn whether our interval has caught the true slope. With imaginary data
# we can look.

# %%
tr.guess("larger_samples_on_the_ladder")

# %% [markdown]
# ### The peg and the rings
#
# Notice what moves from one study to the next. The true slope stays where it is, like the peg in a
# game of hoopla. The intervals are the rings, and they land in different places.
#
# So the 95%, which is called the **confidence level**, describes the method. Of all the intervals
# made in this way, 95% catch the true slope, as long as lesson 1's recipe holds. Yours has either
# caught it or missed, and you cannot tell which.
#
# Do not read it as saying that 95% of the cases lie in the interval. An interval for a slope is
# not about single cases at all.

# %%
q4 = tr.exercise("say_the_interval", seed=1)
q4

# %%
q4.check(
    "The true slope is plausibly between −1.00 and −0.26 years for each extra daily cigarette. "
    "The 95% describes the method: of all samples, 95% give an interval that catches the true "
    "slope."
)

# %% [markdown]
# ## Strength and sample size
#
# In everyday speech, "significant" means "important". Does it mean that here? To see what goes
# into $t$, it helps to write it another way, with only the correlation and the number of cases:
#
# $$t = \frac{r \sqrt{n - 2}}{\sqrt{1 - r^2}}$$
#
# This is the same $t$ as $b / SE_b$, with the units cancelled out. For the classes, $r = -0.126$,
# which gives lesson 8's $t$ again, apart from rounding.

# %%
tr.show(tr.t_from_r, -0.126, 317)

# %%
tr.guess("a_faint_trend")

# %% [markdown]
# So $t$ mixes two things: how strong the relation is, and how much data you have. A tiny $p$ may
# come from a strong relation, or from a faint one in a huge sample. From $p$ alone you cannot tell
# which, and that is why "significant" does not mean "important".

# %%
q5 = tr.exercise("t_by_hand", seed=1)
q5

# %%
q5.check(t=-3.06, f=9.3)

# %% [markdown]
# ## Is it large?
#
# To answer that, we need an **effect size**: a number that says how big the relation is, and does
# not grow just because you collect more cases. You know three already: the slope, $r$ and $R^2$.
# (The word "effect" is only a habit. It does not show a cause.)
#
# The slope is usually the most useful, because it has units that people understand. Scale it to a
# difference that someone cares about. Our head teacher is thinking of 8 fewer pupils, so multiply
# the slope, and both ends of its interval, by −8. The minus sign turns losses into gains, so the
# two ends change places.
#
# | | Estimate | 95% interval |
# |---|---|---|
# | One more pupil | −0.853 points | −1.597 to −0.109 |
# | Eight fewer pupils | 6.8 points | 0.9 to 12.8 |

# %%
q6 = tr.exercise("towns_and_lifetimes", seed=1)
q6

# %%
q6.check(low=0.4, high=7.72)

# %% [markdown]
# ### Large compared with what?
#
# Is 6.8 points a lot? Class averages differ from one another with an SD of 28 points, so the gain
# is about a quarter of an SD. And $R^2$ is only 1.6%: nearly all of the variation between classes
# has to do with other things.
#
# Some books call an $r$ of 0.1 small, 0.3 medium and 0.5 large. Those labels know nothing of your
# subject. A small gain may be well worth having if it is cheap, or if it reaches millions of
# children. Someone has to say how much would matter, and it is best to say so before seeing the
# data.

# %%
tr.guess("four_trials")

# %% [markdown]
# Make a habit of reading both ends of an interval. Ask what you would do if the truth were at the
# low end, and what you would do if it were at the high end. If the answer is the same, the study
# has settled your question. If it is not, you need more data, whatever $p$ may be.

# %%
q7 = tr.exercise("read_an_interval", seed=1)
q7

# %%
q7.check("b")

# %%
q8 = tr.exercise("significant_but_small", seed=1)
q8

# %%
q8.check(
    "The small p says only that, if there were no link, a sample would rarely show one this "
    "clear. With 10,000 people even a tiny link gives a small p. This one is not strong: screen "
    "time accounts for 0.25% of the variation in sleep."
)

# %% [markdown]
# ## Two intervals for a prediction
#
# This is a good place for a break.
#
# A prediction needs a range too. The fitted line strays from sample to sample, and so does its
# height at any $x_0$. That height has a standard error of its own. Reach out $t^*$ of those each
# way, just as we did for the slope, and you have an interval for the true line's height at $x_0$.
#
# Draw that interval at every $x$, and you have a **confidence band**.

# %%
tr.guess("new_students")

# %% [markdown]
# ### The average, or one case?
#
# A prediction can answer two different questions, and each has its own interval.
#
# - What is the *average* $y$ of all the cases at this $x$? Only the line is in doubt. Use the
#   **confidence interval for the mean**, which is a slice of the inner band.
# - What will *one new case* get? The line is in doubt, and that case has its own error as well.
#   Use the **prediction interval**, which is a slice of the outer band, or **prediction band**.
#
# Both are centred on the same $\hat y$, and both reach out $t^*$ standard errors. Only the
# standard errors differ.

# %%
q9 = tr.exercise("which_band", seed=1)
q9

# %%
q9.check("b")

# %% [markdown]
# ### Why the bands flare
#
# The bands are narrowest in the middle. To see why, remember lesson 7's see-saw. From sample to
# sample, the line bobs up and down at its pivot, $\bar x$, and it also tilts. The further you sit
# from the pivot, the more a tilt moves you.
#
# Add up those two wobbles, and the variance of the line's height at $x_0$ comes to
# $\sigma^2 \times h_0$, where
#
# $$h_0 = \frac{1}{n} + \frac{(x_0 - \bar x)^2}{S_{xx}}$$
#
# The first piece is the bobbing, and the second is the tilt. You have seen it before: with
# $x_0 = 0$, it is what stands under the root in the intercept's SD. Here it is for a class of 15.

# %%
tr.show(tr.leverage_at, pupils, 15)

# %% [markdown]
# For the mean, that is all the doubt there is. A new case also has an error of its own, with a
# variance of $\sigma^2$. Variances add, so the two together make $\sigma^2 \times (1 + h_0)$. Take
# square roots, put $s$ in place of $\sigma$, and we have both standard errors:
#
# $$SE_{mean} = s \sqrt{h_0} \qquad\qquad SE_{new} = s \sqrt{1 + h_0}$$
#
# The classes have $s = 27.6$ and $t^* = 1.97$. So for a class of 15:
#
# | | Standard error | Times $t^*$: the margin of error |
# |---|---|---|
# | The mean of all such classes | $27.6 \times \sqrt{0.00687} = 2.29$ | 4.5 points |
# | One new class | $27.6 \times \sqrt{1.00687} = 27.7$ | 54.6 points |
#
# The 1 under the root makes all the difference. More data will shrink $h_0$ towards 0, but no
# amount of data can shrink the 1.

# %%
q10 = tr.exercise("two_margins", seed=1)
q10

# %%
q10.check(for_the_mean=4.14, for_one_shell=9.41)

# %% [markdown]
# ## Back to the head teacher
#
# Here are both bands for the Tennessee classes.

# %%
across, up = "Pupils in the class", "Class mean in maths (points)"
tr.figure("two_bands", data={across: pupils, up: maths}, x=across, y=up, revealed=True)

# %% [markdown]
# Now we can answer her, if her school is like those in the study.
#
# Cutting a class from 23 to 15 gains about 7 points on average, and our interval for that gain was
# 0.9 to 12.8. But remember that each school held its own lottery. Comparing classes within schools,
# as we did at the end of lesson 8, removes some noise, and narrows the interval to 2.7 to 12.0.
# That is the one to give her. If she needs 5 points to justify the cost, neither interval can tell
# her whether she will get them.

# %% [markdown]
# What about the scores themselves? For the average of all classes of 15, the inner band runs from
# 485 to 494 points. (That is a little too narrow, since classes in one school tend to be alike.)
# But for one class of 15, in a school that we know nothing about, the prediction interval is 435
# to 545. For one class of 23 it is almost the same: 429 to 538.
#
# She can reasonably expect a gain over many classes. She should promise nothing about any one of
# them.

# %% [markdown]
# ## Recap
#
# - $b \pm t^* \times SE_b$ is a confidence interval. The method catches $\beta$ in 95% of samples.
# - Significant does not mean large. Report the slope in real units with its interval, and compare
#   both ends with the size that would matter.
# - A confidence band is for the line. A prediction band is for single cases, and stays wide however
#   many cases you have.
#
# That completes part 1. You can fit a line, say what it means, and say how far to trust it. All of
# that trust rests on lesson 1's recipe: a straight line, with independent, normal errors of equal
# spread. So always look at the plot. Part 2 shows how to check the recipe, and what to do when it
# fails.
#
# Next: [Review of part 1](09r_review_1.ipynb)
