# %% [markdown]
# # 7. Many samples
#
# ## Warm up
#
# First, two quick questions. This lesson's main formula is made from the two things that they ask
# for.

# %%
import teachreg as tr

# %%
q1 = tr.exercise("recall_s_xx", seed=1)
q1

# %%
q1.check(14)

# %%
q2 = tr.exercise("recall_typical_miss", seed=1)
q2

# %%
q2.check(6)

# %% [markdown]
# ## Ten penguins
#
# You have one afternoon on the ice, and time to catch and weigh only ten penguins. You fit a line,
# and get a slope. How far might that slope be from the slope for the whole colony? And could you
# possibly tell, with nothing but your ten birds to go on?
#
# By the end of this lesson you will be able to:
#
# - describe what happens to a slope when a study is repeated;
# - say what makes a slope precise, and why;
# - put a "give or take" on a slope.
#
# We can try it out. Pretend that our 342 penguins are the whole colony, and send people out to
# catch some.

# %%
tr.guess("twenty_catches")

# %% [markdown]
# ## Repeat the study 10,000 times
#
# Keep two slopes apart in your mind. The true slope, $\beta$, belongs to the population. There is
# only one, and in real life you never see it. The fitted slope, $b$, belongs to your sample. It is
# an estimate of $\beta$, and one of many that you might have got.
#
# To find the pattern in those estimates, we need a world where we know everything. So take
# imaginary students, whose test scores come from lesson 1's recipe:
#
# $$y = 30 + 5x + \varepsilon$$
#
# Here $x$ is hours of study, the true slope is 5, and the errors are normal with $\sigma = 10$.
# Each study has ten students. The hours are the same in every study, and only the errors are
# drawn afresh.

# %%
tr.guess("one_in_forty")

# %% [markdown]
# ### The pile of slopes
#
# A pile like this, with one estimate from each of many samples, is a **sampling distribution**.
# Nobody ever collects one in real life. It is a picture of what might have happened, and your own
# study is one dot somewhere inside it.
#
# Look at where the pile sits. Its centre is the true slope. Least squares does not run too high or
# too low on average, and so we call it **unbiased**. That is a promise about the pile, and any one
# slope can still be well off.
#
# So what we want to know is the pile's width. We write its SD as $\sigma_b$, said "sigma b". It is
# the typical distance from one study's slope to the truth.

# %%
q3 = tr.exercise("read_a_pile_of_slopes", seed=1)
q3

# %%
q3.check("c")

# %% [markdown]
# ## What sets the width?
#
# If you were planning a study, you would want the pile to be narrow. What would that cost?

# %%
tr.guess("forty_students")

# %% [markdown]
# ### The slope is a weighted sum
#
# Everything that those sliders do fits in one short formula, and we can work out why in two steps.
#
# The first step is to look at the slope in a new way. In $S_{xy} / S_{xx}$, the $y$ values are
# buried inside brackets. The rules of Σ will dig them out. We will follow a small study of five
# students. Go a line at a time, and check that their numbers agree with each line.

# %%
hours = [1, 3, 5, 7, 9]
scores = [40, 35, 60, 70, 70]
tr.why("slope_as_weights", hours, scores)

# %% [markdown]
# So the slope is a **weighted sum**: multiply each $y$ by a number, and add. That number is the
# case's *weight*, meaning how much it counts. We write it $c_i$. Unlike lesson 2's constant, it
# has an $i$, because each case has its own.
#
# $$b = \sum c_i \, y_i \qquad\text{where}\qquad c_i = \frac{x_i - \bar x}{S_{xx}}$$
#
# For these five students, $\bar x = 5$ and $S_{xx} = 40$. The one who studied for 9 hours has a
# weight of $(9 - 5) / 40 = 0.1$. If luck had given her 10 more points, the slope would have been
# $10 \times 0.1 = 1$ higher. The student at 1 hour has a weight of −0.1, so his good luck would
# have tipped the line the other way.
#
# This is how noise gets into a slope. Each case's error leaks in, multiplied by that case's weight.

# %%
q4 = tr.exercise("weight_in_the_slope", seed=1)
q4

# %%
q4.check(weight=0.2, change=2.4)

# %% [markdown]
# ### Add up the noise
#
# The second step asks how much all those leaks come to. We cannot just add their sizes, because
# some push the slope up while others push it down, and they partly cancel.
#
# What does add is the variance, the square of the SD, as long as the errors are **independent**:
# one case's luck tells you nothing about another's. So we add the variances, and take the square
# root at the end.

# %%
tr.why("slope_sd", hours, scores, sigma=10)

# %% [markdown]
# That gives the width of the pile:
#
# $$\sigma_b = \frac{\sigma}{\sqrt{S_{xx}}}$$
#
# The noise is on top, and the spread of $x$ is underneath. For our five students, with
# $\sigma = 10$, it is $10 / \sqrt{40}$, which is 1.58 points per hour.
#
# You may wonder where $n$ has gone. It is inside $S_{xx}$, which has one term for each case. Four
# times the cases gives about four times the sum, and the square root turns that four into a two.

# %%
q5 = tr.exercise("steadiest_design", seed=1)
q5

# %%
q5.check("c")

# %% [markdown]
# ### The intercept strays too
#
# The intercepts made a bell of their own, centred on $\alpha$. Its SD is
#
# $$\sigma_a = \sigma \sqrt{\frac{1}{n} + \frac{\bar x^2}{S_{xx}}}$$
#
# Think of the line as a see-saw with its pivot at the point of means. The pivot bobs up and down
# from sample to sample, and that is the $1/n$. The plank also tilts, and that is the other piece.
# The further $x = 0$ is from the pivot, the more a tilt moves the intercept.

# %% [markdown]
# ### Optional: see why for the intercept
#
# The reasoning is the same as for the slope, with more algebra. You can leave it for a second
# reading.

# %%
tr.why("intercept_sd", hours, scores, sigma=10)

# %% [markdown]
# ## But we do not know σ
#
# This is a good place for a break.
#
# There is a snag in our formula for $\sigma_b$. It needs $\sigma$, the SD of the errors. Errors
# are measured from the true line, which we never see. All that we have are the residuals. Can
# they stand in?

# %%
tr.guess("two_kinds_of_gap")

# %% [markdown]
# ## The standard error
#
# Lesson 6's typical miss, $s$, is our estimate of $\sigma$. Put it in the formula, and everything
# that you need comes from your own sample:
#
# $$SE_b = \frac{s}{\sqrt{S_{xx}}}$$
#
# This is the **standard error** of the slope. It is worth a pause. You did the study once, and yet
# you can estimate how much its answer would vary if you did it thousands of times.
#
# Do not mix it up with $s$, whose long name is "the standard error of the estimate". $s$ says how
# far *cases* stray from the line. $SE_b$ says how far *slopes* stray from $\beta$. Collect more
# cases and $SE_b$ shrinks, while $s$ stays about the same.
#
# Here is $SE_b$ for our first small study of five students. As in lesson 4, "the slope of $y$ on
# $x$" is the one that predicts $y$ from $x$.

# %%
tr.show(tr.se_slope, hours, scores)

# %% [markdown]
# Their slope is 4.75 points per hour, give or take about 1.28. The true width of their pile was
# 1.58, so this sample's estimate of it is a little low. Another sample's might be high.
#
# Now do one in steps, and then one with real people and no steps.

# %%
q6 = tr.exercise("standard_error_by_hand", seed=1)
q6

# %%
q6.check(s=2.65, s_xx=10, se=0.84)

# %%
q7 = tr.exercise("precision_of_a_survey", seed=1)
q7

# %%
q7.check(0.18)

# %% [markdown]
# ## Counting in standard errors
#
# The standard error says how far a slope typically strays. Some stray further. So how many standard
# errors from the truth might a slope be?
#
# In a normal curve, 95% of values lie within 1.96 SDs of the centre. (Until now we have rounded
# that to 2.) We write "1.96 either way" as ±1.96, and ± is said "plus or minus". If we knew
# $\sigma_b$, 1.96 would be the answer. But we have to measure with $SE_b$, a ruler whose own length
# changes from sample to sample.

# %%
tr.guess("a_ruler_that_varies")

# %% [markdown]
# ### A curve for the new pile
#
# The curve that fits the new pile is the **t distribution**, also called Student's t. It is a
# bell too, but more of it lies far out in the two ends, or *tails*. There is one such curve for
# each number of degrees of freedom, and for a line that number is $n - 2$.

# %% [markdown]
# To hold 95% of samples, we must go out further than 1.96. The distance that we need is the
# **critical value**, written $t^*$ and said "t star". Nobody works it out by hand: it comes from a
# table or a program.
#
# | Cases | 5 | 10 | 30 | 100 |
# |---|---|---|---|---|
# | Degrees of freedom | 3 | 8 | 28 | 98 |
# | $t^*$ for 95% | 3.18 | 2.31 | 2.05 | 1.98 |
#
# So if the recipe holds, and the sample is not small, a slope is seldom more than about two
# standard errors from the truth. The next two lessons are built on that.

# %% [markdown]
# ## Back to your ten penguins
#
# Go back to the birds that you caught at the start. Forget the rest of the colony, and ask what
# those ten can tell you alone.

# %%
catch = tr.dataset("penguins").loc[[29, 156, 173, 209, 243, 298, 317, 319, 331, 332]]
flipper = catch["flipper_length_mm"].rename("flipper length")
tr.show(tr.se_slope, flipper, catch["body_mass_g"].rename("mass"))

# %% [markdown]
# You would report a slope of 54.8 g per mm, give or take 10.8. Was that honest? The colony's
# slope is 49.7, so you missed by about half of a standard error. And if 1,000 people each catch
# ten, their slopes have an SD of 9.6. Your ten birds told you roughly how wide that pile is,
# though you never saw it.
#
# Do not expect an exact match. These penguins are of three species, which do not quite share one
# line. And unlike the students' hours, their flippers differ from one sample to the next. Lesson 10
# shows how to check that the recipe suits your data.

# %%
q8 = tr.exercise("explain_two_slopes", seed=1)
q8

# %%
q8.check(
    "Neither need have slipped. They caught different birds, and a standard error of 10 says "
    "that a slope from ten birds typically misses the true one by about 10 g per mm. So a gap "
    "like this is ordinary. With more birds, or a wider range of flippers, both slopes would "
    "tend to be nearer the truth."
)

# %% [markdown]
# ### Your turn, in Python

# %%
q9 = tr.exercise("spread_in_python", seed=1)
q9


# %%
def slope_sd(x, sigma):
    x_bar = tr.mean(x)
    S_xx = sum((x_i - x_bar) ** 2 for x_i in x)
    return sigma / S_xx**0.5


q9.check(slope_sd)

# %% [markdown]
# ## Recap
#
# - Another sample would give another slope. Under the recipe, the slopes make a normal pile that
#   is centred on $\beta$.
# - The slope is a weighted sum of the $y$ values, so the pile's SD is $\sigma / \sqrt{S_{xx}}$.
#   Less noise, more cases and a wider spread of $x$ all narrow it.
# - The standard error, $s / \sqrt{S_{xx}}$, estimates that SD from one sample.
# - In 95% of samples, $b$ is within $t^*$ standard errors of $\beta$.
#
# Next: [Lesson 8. Is it real?](08_is_it_real.ipynb)
