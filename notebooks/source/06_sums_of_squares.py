# %% [markdown]
# # 6. Sums of squares
#
# ## Warm up
#
# Two quick questions first, to bring back what this lesson builds on.

# %%
import teachreg as tr

# %%
q1 = tr.exercise("sd_from_the_total", seed=1)
q1

# %%
q1.check(5)

# %%
q2 = tr.exercise("which_could_be_residuals", seed=1)
q2

# %%
q2.check("a")

# %% [markdown]
# ## How good is the best line?
#
# A report says that flipper length "explains 76% of the variation" in penguins' body mass. That
# sounds impressive, but 76% of *what*? And if you use the line to weigh a penguin, how many grams
# out will you be?
#
# Least squares always finds a best line, even in a shapeless cloud. How closely that line follows
# the data is called its **goodness of fit**. By the end of this lesson you will be able to:
#
# - say how much better a line does than a plain guess of the mean;
# - work out the two usual measures of fit, and say what each one means;
# - judge what a correlation is worth when you come to predict.

# %% [markdown]
# ## One case, two steps
#
# To judge a line, compare it with having no line. If you knew nothing about $x$, you would guess
# the mean, $\bar y$, for every case. Your miss would be the deviation, $y - \bar y$.
#
# Now make that journey from the mean to the point in two steps, with a stop at the line:
#
# $$\underbrace{y - \bar y}_{\text{total}} = \underbrace{(\hat y - \bar y)}_{\text{model}} + \underbrace{(y - \hat y)}_{\text{residual}}$$
#
# The first step is the part that the line saw coming: "with an $x$ like that, I expect you to be
# this far from the mean." It is called the *model* part, because people use that word for the
# fitted line as well as for the recipe. The second step is the part that the line missed.

# %% [markdown]
# ### See the working
#
# Here are five new points, whose mean $y$ is 5. Case 5 has $y = 9$, so it is 4 above the mean. The
# line predicts 8, which accounts for 3 of those 4. The last 1 is the residual.
#
# A step can go downwards too. For case 4 the line overshoots, and the residual has to come back.

# %% [markdown]
# | Case | $y$ | $\hat y$ | Total, $y - \bar y$ | Model, $\hat y - \bar y$ | Residual, $y - \hat y$ |
# |--:|--:|--:|--:|--:|--:|
# | 1 | 2 | 2 | −3 | −3 | 0 |
# | 2 | 5 | 3.5 | 0 | −1.5 | 1.5 |
# | 3 | 3 | 5 | −2 | 0 | −2 |
# | 4 | 6 | 6.5 | 1 | 1.5 | −0.5 |
# | 5 | 9 | 8 | 4 | 3 | 1 |

# %% [markdown]
# ## All the cases, three sums
#
# To sum up each kind of gap, we do the usual thing: square it, and add over the cases. You know
# two of the results already. The new one is the **model sum of squares**.
#
# | Name | Formula | It measures |
# |---|---|---|
# | Total, $SS_T$ | $\sum (y_i - \bar y)^2$ | How much $y$ varies |
# | Model, $SS_M$ | $\sum (\hat y_i - \bar y)^2$ | How much the predictions vary |
# | Residual, $SS_{Res}$ | $\sum (y_i - \hat y_i)^2$ | How much the line misses by |
#
# The figure draws all three kinds of square, for the same five points.

# %%
tr.guess("three_piles_of_squares")

# %% [markdown]
# ### A closer look at one case
#
# Case 5's total square was 16, and its two parts' squares came to 10. Where did the other 6 go? You
# saw in lesson 2 that when you square a sum of two parts, you get each part squared and one more
# piece, which is twice the two multiplied:
#
# $$(3 + 1)^2 = 3^2 + 1^2 + 2 \times 3 \times 1$$
#
# That last piece is the **cross term**. Every case has one. It is positive when the two steps go
# the same way, and negative when they go opposite ways.

# %%
q3 = tr.exercise("two_steps_to_a_runner", seed=1)
q3

# %%
q3.check(total=7, model=5, residual=2, cross_term=20)

# %% [markdown]
# ### Add up the cross terms
#
# Everything hangs on what the cross terms come to, over all the cases. Take the argument a step at
# a time, and watch for an old friend from lesson 4.

# %%
x = [1, 3, 5, 7, 9]
y = [2, 5, 3, 6, 9]
tr.why("split", x, y)

# %% [markdown]
# ### The split
#
# The cross terms add up to $2b$ times $\sum (x_i - \bar x) \, e_i$. That sum is lesson 4's turn,
# and the second balance says that it is 0. So they cancel, and
#
# $$SS_T = SS_M + SS_{Res}$$
#
# This is a reward for using least squares. If the residuals still had a tilt, the cross terms would
# not cancel. Here are the smokers, and a line that swings round their point of means. Swing it, and
# watch the bars. Apart from the flat line, which has no model part at all, only one slope makes the
# parts fill the total.

# %%
tr.figure("tilt")

# %% [markdown]
# ## R²: the model's share
#
# Since the two parts make a whole, we can ask what share of the whole is the model's:
#
# $$R^2 = \frac{SS_M}{SS_T} = 1 - \frac{SS_{Res}}{SS_T}$$
#
# This is **R squared**, also called the *coefficient of determination*. It is 0 when the line does
# no better than the mean, and 1 when every point is on the line. Here it is for the five points.

# %%
tr.show(tr.r_squared, x, y)

# %% [markdown]
# ### Saying what it means
#
# Guessing the mean scored 30, and the line got that down to 7.5. It removed three quarters of the
# score, and so we say that $x$ "accounts for 75% of the variation" in $y$. *Variation* here means
# the total sum of squares. Many people say "explains", but neither word tells you anything about
# cause.
#
# Why is it called $R^2$? With one predictor, $R^2$ is lesson 4's correlation, $r$, multiplied by
# itself. The capital $R$ alone stands for the correlation between $y$ and $\hat y$.
#
# Programs often call the model sum "Regression", and the residual sum "Error". Beware of SSR,
# which means the first in some books and the second in others.

# %%
q4 = tr.exercise("three_sums_by_hand", seed=1)
q4

# %%
q4.check(ss_total=162, ss_residual=17.6, r_squared=0.89)

# %%
q5 = tr.exercise("read_three_sums", seed=1)
q5

# %%
q5.check("c")

# %% [markdown]
# ## How many misses do you really have?
#
# $R^2$ is a share, so it has no units. It cannot tell you how many grams or years a prediction will
# be out. For that we need a typical residual.
#
# Lesson 2 turned a sum of squares into a typical deviation: divide, and take the square root. We
# divided by the degrees of freedom, $n - 1$, because deviations must add to 0, and so the last one
# is no news. What should we divide by this time? A puzzle will help.

# %%
tr.guess("restore_the_balances")

# %% [markdown]
# ### Optional: see why
#
# If the puzzle has convinced you, you can pass over this algebra.
#
# There was nothing special about the ends. Cover up any two residuals that have different values of
# $x$, and the balances will give them back. This argument does it for the first two. Its five
# points are chosen to leave the same residuals as the puzzle. The box for $\sigma$, the size of the
# errors, is used only in the last step.

# %%
tr.why("n_minus_2", x, [2, 10, 11, 10, 12])

# %% [markdown]
# ### Two numbers fitted, two freedoms lost
#
# Two of the residuals are fixed by the rest. So the residuals have $n - 2$ degrees of freedom, or
# *df* for short. Fitting the intercept costs one, and fitting the slope costs another.
#
# It makes sense at the extreme. With only two cases, the line goes through both, and both residuals
# are 0 however noisy the world is. You have learned nothing about the noise.
#
# With more cases the effect is milder, but it is still there. The fitted line was chosen to be as
# near these very points as it could be, so its squares add up to less than the true line's would.
# Dividing by $n - 2$, and not by $n$, makes up for that on average.

# %% [markdown]
# ## s: the typical miss
#
# A sum of squares divided by its degrees of freedom is called a **mean square**, $MS$. Take the
# square root of the residual one, and you are back in the units of $y$:
#
# $$s = \sqrt{MS_{Res}} = \sqrt{\frac{SS_{Res}}{n - 2}}$$
#
# This is the **standard error of the estimate**, or *residual standard error*. We will just call it
# the typical miss. It is our estimate of lesson 1's $\sigma$, and an $s$ with no small letter
# beside it always means this.
#
# For our five points, $SS_{Res}$ was 7.5, so the mean square is $7.5 / 3 = 2.5$, and the square
# root of that is 1.58. If you open the working, you will see $n - 2$ written as $n - k - 1$, where
# $k$ is the number of predictors.

# %%
tr.show(tr.se_estimate, x, y)

# %% [markdown]
# Use $s$ as you used $\sigma$. If the errors are normal and the sample is not tiny, about two
# misses in three are smaller than $s$, and about 95% are smaller than $2s$.

# %%
q6 = tr.exercise("typical_miss", seed=1)
q6

# %%
q6.check(ss_residual=33.2, s=3.33)

# %% [markdown]
# ### Two measures, two questions
#
# $s$ asks how large the misses are. $R^2$ asks how large they are *compared with* the spread of
# $y$. So the two can disagree. Predict height from age for children aged 2 to 16, and $R^2$ will be
# high. Do it for children who are all within a year of each other, and $R^2$ will be low, with
# misses of much the same size. There was simply less variation to account for.
#
# One more caution. Programs let you force a line through (0, 0). That breaks the first balance, and
# the split with it, so the $R^2$ that they then print cannot be compared with the usual one.

# %%
q7 = tr.exercise("smallest_typical_miss", seed=1)
q7

# %%
q7.check("a")

# %% [markdown]
# ## What is a correlation worth?
#
# In studies of people, a correlation of 0.5 is counted as large. Let us see what it does for
# someone who has to make predictions.

# %%
tr.guess("what_half_buys")

# %% [markdown]
# ## Back to the penguins
#
# You can read that report now. Put it in your own words first, and then we will check its numbers.

# %%
q8 = tr.exercise("say_the_fit", seed=1)
q8

# %%
q8.check(
    "Flipper length accounts for 76% of the variation in body mass. The line's typical miss "
    "for one penguin is 394 g: about two predictions in three come closer than that."
)

# %% [markdown]
# ### Where the numbers come from
#
# Here are the 342 birds, and their three kinds of square. Mass is in kilograms, to keep the sums
# small. Compare the two parts of the second bar in "Added up".

# %%
penguins = tr.dataset("penguins").dropna(subset="body_mass_g")
flipper = penguins["flipper_length_mm"].rename("flipper length")
mass = penguins["body_mass_g"].rename("mass")
birds = {"Flipper (mm)": flipper, "Mass (kg)": mass / 1000}
tr.figure("three_sums", data=birds, x="Flipper (mm)", y="Mass (kg)")

# %% [markdown]
# So that is the report's 76%. It is a share of the total sum of squares, and not of penguins or of
# grams. For grams, we need $s$.

# %%
tr.show(tr.se_estimate, flipper, mass)

# %% [markdown]
# Guess the mean for every bird, and your typical miss is the SD, 802 g. Use the line, and it is 394
# g. Accounting for 76% of the variation has about halved the miss. In lesson 1 you found by eye
# that $\sigma$ was a little under 400 g, and $s$ agrees.
#
# Report both numbers, and keep looking at the plot. These points bend slightly, mostly because they
# are a mixture of three species, and neither number would tell you so. Lesson 10 looks into it.

# %%
q9 = tr.exercise("judge_a_real_line", seed=1)
q9

# %%
q9.check(r_squared=0.59, s=15.45)

# %% [markdown]
# ### Your turn, in Python

# %%
q10 = tr.exercise("r_squared_in_python", seed=1)
q10


# %%
def my_r_squared(y, y_hat):
    y_bar = tr.mean(y)
    SS_T = sum((y_i - y_bar) ** 2 for y_i in y)
    SS_Res = sum((y_i - y_hat_i) ** 2 for y_i, y_hat_i in zip(y, y_hat))
    return 1 - SS_Res / SS_T


q10.check(my_r_squared)

# %% [markdown]
# ## Recap
#
# - For the least-squares line, $SS_T = SS_M + SS_{Res}$, because the cross terms cancel.
# - $R^2 = SS_M / SS_T$ is the share of the variation that the line accounts for.
# - The two balances leave $n - 2$ residuals free.
# - $s = \sqrt{SS_{Res} / (n - 2)}$ is the typical miss, in the units of $y$.
# - A correlation of 0.5 accounts for a quarter of the variation, and removes only about an eighth
#   of the miss.
#
# Next: [Lesson 7. Many samples](07_many_samples.ipynb)
