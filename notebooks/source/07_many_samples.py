# %% [markdown]
# # 7. Many samples
#
# Suppose that you had time to catch and weigh only ten penguins. A colleague catches ten others.
# Will you get the same slope? If not, how far can either of you be trusted?
#
# By the end of this lesson you will be able to:
#
# - describe how the slope varies from sample to sample;
# - work out its **standard error** from one sample alone;
# - build a **confidence interval**, and say what its 95% means.

# %%
import teachreg as tr

# %% [markdown]
# ## Ten penguins at a time
#
# Treat our 342 penguins as the whole population. Their slope is 49.7 g per mm. The next cell
# sends out five researchers, who each catch ten at random. The indented lines are repeated for
# each researcher.

# %%
penguins = tr.dataset("penguins").dropna(subset="body_mass_g")
for researcher in [1, 2, 3, 4, 5]:
    catch = penguins.sample(10, random_state=researcher)
    b = tr.slope(catch["flipper_length_mm"], catch["body_mass_g"])
    print("Researcher", researcher, "gets a slope of", round(b, 1))

# %% [markdown]
# Five careful people, five slopes, and nobody made a mistake. The fitted slope $b$ is not the
# true slope $\beta$. It is one of the many values that it might have been.
#
# ## Draw thousands of samples
#
# To see the pattern, go back to lesson 1's students, where we know the truth:
# $y = 30 + 5x + \varepsilon$.
#
# **Predict:** drag the marker to a slope so high that you think only 1 sample in 40 will beat it.
# Press **Draw 1** a few times, then **Draw 100**, then **Draw 10,000**, and last **Reveal**.

# %%
tr.figure("many_samples")

# %% [markdown]
# The pile of slopes is the **sampling distribution** of $b$. When the data come from lesson 1's
# recipe, it has three properties.
#
# - It is **centred on the truth**. Least squares is not too high or too low on average, so we
#   call it **unbiased**. That is a promise about the pile. Any one slope can still be far off.
# - It is a **normal** curve.
# - Its SD is given by a formula:
#
# $$\sigma_b = \frac{\sigma}{\sqrt{S_{xx}}}$$
#
# The intercepts make a bell too, centred on $\alpha$.
#
# **Predict, then go back and try:** what happens to the pile if you double $\sigma$? Take four
# times the cases? Bunch the $x$ values together?

# %% [markdown]
# Double the noise, and the pile is twice as wide. Four times the cases makes it about half as
# wide. Bunching $x$ widens it, as a plank wobbles more when its supports are close together. More
# cases and more spread both work by raising $S_{xx}$.
#
# Here is the formula for five students.

# %%
hours = [1, 3, 5, 7, 9]
tr.show(tr.sd_of_slope, hours, sigma=10)

# %% [markdown]
# Do not take it on trust. `tr.sample_fits` really draws the samples, and fits a line to each.
# Compare the SD of its slopes and intercepts with the theory.

# %%
fits = tr.sample_fits(hours, intercept=30, slope=5, sigma=10, samples=10_000, seed=1)
print(f"Slopes:     SD {fits['slope'].std():.2f}, theory {tr.sd_of_slope(hours, 10):.2f}")
print(f"Intercepts: SD {fits['intercept'].std():.2f}, theory {tr.sd_of_intercept(hours, 10):.2f}")

# %% [markdown]
# ### Your turn

# %%
q1 = tr.exercise("steadiest_design", seed=1)
q1

# %%
q1.check("c")

# %% [markdown]
# ## But we do not know σ
#
# $\sigma$ is the SD of the errors, and errors are measured from the true line, which we never
# see. We have only residuals, measured from the fitted line.
#
# **Predict:** are the residuals, on the whole, larger than the errors, smaller, or the same?

# %%
tr.figure("errors_and_residuals")

# %% [markdown]
# The squared residuals add to less, sample after sample. The fitted line was *chosen* to make
# them small, so it beats even the true line on its own sample. The residuals are also tied
# together, since they must add to 0. The errors are free.
#
# This is why lesson 6 divided by $n - 2$. Check it on the 10,000 samples, where $\sigma^2$ is
# 100:

# %%
SS_Res = fits["se_estimate"] ** 2 * (5 - 2)  # Back from each sample's s to its sum of squares.
print("Dividing by n gives, on average:    ", round((SS_Res / 5).mean()))
print("Dividing by n - 2 gives, on average:", round((SS_Res / 3).mean()))

# %% [markdown]
# ## The standard error
#
# Put $s$ in the place of $\sigma$, and one sample is enough to estimate the width of the whole
# pile. That estimate is the slope's **standard error**:
#
# $$SE_b = \frac{s}{\sqrt{S_{xx}}}$$
#
# Keep the two apart. $s$ estimates how far *cases* stray from the line. $SE_b$ estimates how far
# *slopes* stray from $\beta$.

# %%
smoking = tr.dataset("smoking")
x = smoking["cigarettes"]
y = smoking["life_expectancy"]
tr.show(tr.se_slope, x, y)

# %% [markdown]
# The smokers' slope is −0.63, give or take about 0.17 years per cigarette.
#
# ### Your turn

# %%
q2 = tr.exercise("standard_error_by_hand", seed=1)
q2

# %%
q2.check(s=2.65, s_xx=10, se=0.84)

# %% [markdown]
# ## A range for the true slope
#
# In a normal curve, 95% of values lie within 1.96 SDs of the centre. So if we reach that far each
# way from $b$, we should catch $\beta$ in 95% of samples.
#
# But $SE_b$ is itself an estimate, and is sometimes too small. To allow for that we reach a
# little further, using a number $t^*$ ("t star") from the **t distribution**. This is a bell with
# heavier tails, and it depends on the degrees of freedom, $n - 2$.
#
# | Degrees of freedom | 3 | 13 | 100 |
# |---|---|---|---|
# | $t^*$ for 95% | 3.18 | 2.16 | 1.98 |
#
# The range $b \pm t^* \times SE_b$ is a **95% confidence interval**.

# %%
tr.show(tr.coefficient_interval, x, y)

# %% [markdown]
# The true slope is plausibly anywhere from −1.00 to −0.26 years per cigarette.
#
# ### What does the 95% mean?
#
# **Predict:** 100 researchers each draw a sample and report an interval. How many miss the true
# slope? After **Reveal**, try other confidence levels, and more cases.

# %%
tr.figure("interval_ladder")

# %% [markdown]
# About 5 in 100 miss. The true slope never moves: the intervals do. The 95% is the success rate
# of the *method*. Your own interval has either caught $\beta$ or missed it, and you cannot tell
# which.
#
# More confidence costs wider intervals. More cases make them narrower, and they still miss as
# often.
#
# ### Your turn

# %%
q3 = tr.exercise("interval_by_hand", seed=1)
q3

# %%
q3.check(low=4.14, high=8.06)

# %%
q4 = tr.exercise("say_the_interval", seed=1)
q4

# %%
q4.check(
    "The true slope is plausibly between −1.00 and −0.26 years for each extra daily "
    "cigarette. The 95% describes the method: of all samples, 95% give an interval that "
    "catches the true slope."
)

# %% [markdown]
# ### Your turn, in Python

# %%
q5 = tr.exercise("spread_in_python", seed=1)
q5


# %%
def slope_sd(x, sigma):
    x_bar = tr.mean(x)
    S_xx = sum((x_i - x_bar) ** 2 for x_i in x)
    return sigma / S_xx**0.5


q5.check(slope_sd)

# %% [markdown]
# ## Recap
#
# - Over many samples, $b$ is normal, centred on $\beta$, with an SD of $\sigma / \sqrt{S_{xx}}$.
# - Residuals are not errors. They run small, and dividing by $n - 2$ makes up for it.
# - $SE_b = s / \sqrt{S_{xx}}$ estimates that SD from one sample.
# - $b \pm t^* \times SE_b$ catches $\beta$ in 95% of samples, if the model is right.
#
# Next: [Lesson 8. Is it real, and is it large?](08_is_it_real.ipynb)
