# %% [markdown]
# # 21. Planning a study
#
# The best time to think about a regression is before there are any data, while you can still
# change the study. This lesson is about the first thing that anyone asks: how many cases?
#
# By the end you will be able to:
#
# - work out a study's chance of finding what it is looking for;
# - find the number of cases that a test or an interval needs;
# - get more from the cases that you can afford.
#
# ## Warm up
#
# First, two quick questions on earlier lessons. Today's lesson is built from them.

# %%
import teachreg as tr

# %%
q1 = tr.exercise("wobble_of_a_slope", seed=1)
q1

# %%
q1.check(1.8)

# %%
q2 = tr.exercise("interval_and_verdict", seed=1)
q2

# %%
q2.check("a")

# %% [markdown]
# ## How many classes?
#
# We return to Tennessee, where each school's lottery put young children into small or regular
# classes. Here are the mean reading scores of the 221 classes that had no aide.

# %%
classes = tr.dataset("class_size").query("class_type != 'regular with aide'")
star = tr.fit(classes, y="reading", x="class_type")
star.plot("fit")

# %%
star

# %% [markdown]
# The small classes scored about 5 points higher, and classes scatter round their group's mean by
# about 18. (The residuals are not quite normal, which matters little with so many classes. Also,
# classes in one school tend to be alike. We shall come back to that.)
#
# That was in the 1980s. Your education authority wants to know whether it holds today, and offers
# to pay for a new trial with 40 classes: 20 small and 20 regular. Should you accept? If not, how
# many classes should you ask for?
#
# Until now the data have always come first. This time you must decide before you have any.

# %% [markdown]
# ## Rehearse it first
#
# You cannot run the study yet, but you can rehearse it. Make up a world with the recipe from
# lesson 1, a line plus noise. Let $x$ be 1 for a small class and 0 for a regular one, so that the
# slope is the gain. Borrow Tennessee's numbers: a true gain of $\beta = 5$, and noise of
# $\sigma = 18$. Then run your study in that world, again and again.

# %%
tr.guess("forty_classes")

# %% [markdown]
# Lesson 8 showed that a test can go wrong in two ways. It can raise a false alarm when there is
# nothing there, which is a **Type I error**. Or it can miss something real, which is a
# **Type II error**. Asking for a $p$ below 0.05 keeps the chance of the first to one in twenty,
# whatever the size of the study. It does nothing to protect you from the second.
#
# A study's **power** is its chance of a significant result, if the effect is real and of a given
# size. The usual aim is 80%. That is only a custom, and it still misses one real effect in five.

# %% [markdown]
# ## The standard error, in advance
#
# Why did the rehearsal go as it did? It all comes down to the slope's standard error, and you can
# work that out with no data at all. As in the warm-up, it is $\sigma / \sqrt{S_{xx}}$. We have no
# $s$ yet, so we use our guess at $\sigma$.
#
# Now $S_{xx}$ adds up $n$ squared deviations, and a typical one is $s_x^2$, the square of the SD of
# $x$. So $S_{xx}$ is about $n \, s_x^2$, and its square root is about $s_x \sqrt n$:
#
# $$SE_b \approx \frac{\sigma}{s_x \sqrt n}$$
#
# In your trial, half of the $x$'s are 0 and half are 1. Every one is 0.5 from their mean, so take
# $s_x$ as 0.5.

# %%
tr.show(tr.planned_se, sigma=18, s_x=0.5, n=40)

# %% [markdown]
# Your estimate would typically stray by 5.7 points, and the thing that you are looking for is only
# 5 points tall. It is like weighing a letter on the bathroom scales.

# %%
q3 = tr.exercise("rehearse_on_paper", seed=1)
q3

# %%
q3.check(se=2, t=2.5)

# %% [markdown]
# ## Pull the two worlds apart
#
# In the figure, the dashed bell shows where your estimate would land if small classes did nothing.
# The cut-offs for significance are about 2 standard errors to each side of 0. The solid bell shows
# where it would land if the gain is real. Power is the share of the solid bell that lies beyond
# the cut-offs, and it is shaded.
#
# Add classes, and both bells narrow. Stop when the peak of the solid bell sits on a cut-off, and
# read the power. Then go on until the power is 80%, and read how many standard errors $\beta$ is
# from 0.

# %%
tr.figure("two_worlds")

# %% [markdown]
# ### The rule of 2.8
#
# It is not enough for the true gain just to reach the cut-off. Half of all estimates come out
# below the truth, so half of the studies would fail. You need room to spare.
#
# The cut-off is 1.96 standard errors above 0. And 80% of a normal bell lies above a point that is
# 0.84 standard errors below its centre. Add the two: for 80% power, *the true slope must be 2.8
# standard errors from 0*.
#
# So you need a standard error of $5 / 2.8 = 1.786$. How many classes is that? In the formula,
# $SE_b$ and $\sqrt n$ can swap places, which gives $\sqrt n = \sigma / (s_x \, SE_b)$. Square both
# sides, and you have $n$:

# %%
tr.show(tr.cases_for_se, sigma=18, s_x=0.5, SE_b=1.786)

# %% [markdown]
# Classes come whole, and the rule leaves out the small extra cost of estimating $\sigma$. So
# always round up, and add a few. Call it 410 classes.

# %%
q4 = tr.exercise("plants_for_power", seed=1)
q4

# %%
q4.check(se=0.2, plants=900)

# %% [markdown]
# ## Is a small study better than none?
#
# This is a good place for a break.
#
# The authority might reply: "Let us try 40 anyway. We might be lucky."

# %%
tr.guess("what_gets_printed")

# %% [markdown]
# Suppose that no researcher cheats, so that all the studies together are right on average. A
# journal still shows you only some of them, much as lesson 20's search showed you only some of the
# predictors. The bias that comes from seeing only the winners is called the **winner's curse**.
#
# So be wary of planning round a published effect. The interval in our summary of Tennessee runs
# from 0.3 to 10, so its 5 is far from certain. Ask instead: what is the smallest gain that would be
# worth the cost of smaller classes? That is your **smallest effect of interest**. It is a judgement
# about schools and money, and no formula can make it for you. We shall suppose that it is 5 points.

# %% [markdown]
# You also need a guess at $\sigma$. Take it from earlier research, or from a small trial run, a
# **pilot study**. A pilot can give you a rough $\sigma$. It is far too small to tell you $\beta$.

# %% [markdown]
# ## Plan for precision
#
# A significant result is only evidence that the gain is not 0. Whoever pays for the extra teachers
# will want to know how large it is. So you can plan for the width of the interval instead.
#
# Recall that the margin of error is how far the 95% interval reaches to each side of the estimate.
# It is about 2 standard errors.

# %%
tr.guess("down_to_two_points")

# %% [markdown]
# The arithmetic is the same as before: decide on the standard error, and find $n$. Suppose that the
# authority would settle for a margin of ±4. Then the standard error must be 2.

# %%
tr.show(tr.cases_for_se, sigma=18, s_x=0.5, SE_b=2)

# %% [markdown]
# Notice that $\beta$ played no part. To plan for precision, you need no guess at the answer.

# %%
q5 = tr.exercise("plan_from_a_pilot", seed=1)
q5

# %%
q5.check(511)

# %% [markdown]
# ### Cheaper than more cases
#
# The standard error has three ingredients, and $n$ is usually the most expensive to improve.
#
# **Spread $x$ out.** Double $s_x$, and a quarter of the cases will do. If you choose the doses, use
# low ones and high ones, with a few between to check for a curve. With two groups, make them equal
# in size.
#
# **Cut the noise.** Measure more carefully, or add a predictor that accounts for some of $y$. (It
# must be one that $x$ cannot have changed.) Much of Tennessee's noise came from differences
# between schools. With dummies for the schools in the model, as at the end of lesson 16, the
# typical miss falls from 18 to 13. So put both kinds of class in every school, and compare them
# there. The same 80% power then takes only about half as many classes:

# %%
tr.show(tr.cases_for_se, sigma=13, s_x=0.5, SE_b=1.786)

# %% [markdown]
# ## With several predictors
#
# Sometimes the question is whether a whole set of $k$ predictors beats the mean. Then the test is
# $F$, and you state the effect as the population's $R^2$. The idea has not changed: a real effect
# shifts the pile of $F$ values, and power is the share that passes the cut-off for significance.
#
# Nobody works that share out by hand. A program does it, and will often ask for the effect as
# **Cohen's f²**: the share accounted for, divided by the share left. The pile's shift grows with
# $f^2$ times $n$, so half the $f^2$ needs about twice the cases. Here is $f^2$ for a true $R^2$ of
# 0.1.

# %%
tr.show(tr.effect_size, R2=0.1)

# %% [markdown]
# You may have heard that ten cases for each predictor is enough. The figure starts with just such
# a study: 30 cases, 3 predictors, and that true $R^2$ of 0.1. Its power is 26%. It takes 103 cases
# to reach 80%. Move the sliders, and see how much more the size of the effect matters than the
# number of predictors.

# %%
tr.figure("power_curve")

# %%
q6 = tr.exercise("read_the_power", seed=1)
q6

# %%
q6.check("a")

# %%
q7 = tr.exercise("read_a_power_curve", seed=1)
q7

# %%
q7.check("b")

# %% [markdown]
# ## Back to the authority
#
# Forty classes would probably settle nothing. For 80% power to find a gain of 5 points, ask for
# about 410, or a little over half as many if you can compare classes within schools. Ask for some
# more in case a few drop out. And count classes, not children: pupils who share a teacher are not
# independent cases.
#
# Then write down your outcome, your predictors and your $n$, and make them public before you
# begin. This is **preregistration**. It keeps you from searching the data, or from stopping as soon
# as $p$ dips below 0.05. Either would raise the chance of a false alarm.

# %%
q8 = tr.exercise("advise_the_authority", seed=1)
q8

# %%
q8.check(
    "Even if the method works, the trial will usually miss it, so a result that is not "
    "significant will not show that it fails. If the result is significant, it will probably "
    "overstate the gain by a lot. Use more cases, or cut the noise, until the smallest gain "
    "that matters would usually be found."
)

# %% [markdown]
# ## Recap
#
# - You can know a study's standard error before you run it: about $\sigma / (s_x \sqrt n)$.
# - For 80% power, make it the smallest effect of interest divided by 2.8. For precision, make it
#   half of the margin that you want.
# - A study with low power usually misses a real effect, and tends to overstate any that it finds.
# - Half the margin costs four times the cases. Less noise and a wider spread of $x$ are cheaper.
#
# Next: [Review of part 3](21r_review_3.ipynb)
