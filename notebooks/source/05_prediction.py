# %% [markdown]
# # 5. Prediction
#
# For most of the 1960s, unemployment in the United States fell steadily. Could a line have told
# you where it would be in 1983?
#
# By the end of this lesson you will be able to:
#
# - predict from a fitted line, by hand, in Python or in a spreadsheet;
# - say where a prediction can be trusted;
# - recognise **regression to the mean**, and keep prediction apart from cause.

# %%
import teachreg as tr

# %% [markdown]
# ## Put x in, get ŷ out
#
# To predict for a new case, put its $x$ into the fitted line. We call that value $x_0$. Here is a
# man who smokes 24 cigarettes a day.

# %%
smoking = tr.dataset("smoking")
x = smoking["cigarettes"]
y = smoking["life_expectancy"]
tr.show(tr.predict, x, y, 24)

# %% [markdown]
# The prediction is 70.6 years. It estimates the *average* for men who smoke that much. Any one
# man will have his own error on top.
#
# `tr.fit` does all the sums of lessons 3 and 4 at once, and keeps the result as a fitted
# **model**. Its `predict` takes a list. We keep only the column `fitted` for now; lesson 8
# explains the others.

# %%
model = tr.fit(smoking, y="life_expectancy", x="cigarettes")
model.predict([4, 24, 44])[["fitted"]].round(1)

# %% [markdown]
# ### In a spreadsheet
#
# With $x$ in cells A2 to A16 and $y$ in B2 to B16, these give the same predictions. Notice that
# $y$ comes *before* $x$.
#
# | Formula | Gives |
# |---|---|
# | `=FORECAST(24, B2:B16, A2:A16)` | One prediction: 70.6 |
# | `=TREND(B2:B16, A2:A16, D2:D4)` | One for each new $x$ in D2 to D4. For 4, 24 and 44: 83.2, 70.6 and 58.1 |
#
# ### Your turn

# %%
q1 = tr.exercise("fit_and_predict", seed=1)
q1

# %%
q1.check(intercept=0.5, predicted=14.15)

# %% [markdown]
# ## Predictions for the cases we have
#
# The predictions at the sample's own $x$ values are the **fitted values**. They have some tidy
# properties, which make good checks on hand work.
#
# **Predict:** the residuals add to 0. So how must the total of the fitted values compare with the
# total of the real $y$ values?

# %%
print("Total of y:", tr.total(y), "  of the fitted values:", tr.sum_of_fitted(x, y))
print(f"Mean of y:  {tr.mean(y):.2f}    of the fitted values: {tr.mean_of_fitted(x, y):.2f}")
print("Total of the residuals:", tr.sum_of_residuals(x, y))

# %% [markdown]
# The totals match, and so do the means. The line shares the same years out differently among the
# men.
#
# The fitted values lie exactly on a line, so their correlation with $x$ is 1 or −1, whichever
# sign the slope has. Their correlation with the real $y$ is $r$ without its sign.

# %%
print("x with y:", round(tr.correlation(x, y), 3))
print("x with ŷ:", tr.correlation_x_fitted(x, y))
print("y with ŷ:", round(tr.correlation_y_fitted(x, y), 3))

# %% [markdown]
# ## How far can the line go?
#
# The formula accepts any $x_0$. The heaviest smoker in the data has 48 a day.
#
# **Predict:** what will the line say about a man who smokes 140? Drag the dot to the right.

# %%
tr.figure("read_the_line")

# %% [markdown]
# Predicting outside the range of your data is **extrapolation**. The line carries on for ever,
# but the evidence stops at the last point.
#
# That example was absurd, so it was easy to spot. Here is a real one, where the trend looks far
# more trustworthy.
#
# **Predict:** it is the end of 1969. Drag the dot to your forecast for the start of 1983.

# %%
tr.figure("beyond_the_data")

# %% [markdown]
# The fit was excellent, with $r = -0.95$, and the forecast was a negative unemployment rate. A
# good fit tells you about the range you have seen, and nothing more.
#
# A model warns you when you step outside its data. Here are the same quarters, with only the
# whole year as $x$, so the forecast differs a little from the figure's.

# %%
sixties = tr.dataset("us_macro").query("1961 <= year <= 1969")
tr.fit(sixties, y="unemployment", x="year").predict([1965, 1983])[["fitted"]].round(1)

# %%
q2 = tr.exercise("safest_prediction", seed=1)
q2

# %%
q2.check("b")

# %% [markdown]
# ## Regression to the mean
#
# A class of 200 takes the same kind of test twice. The class mean is 60 both times. We pick out
# the 20 who did best the first time.
#
# **Predict:** what will those 20 average the second time? After you press **Reveal**, try the
# bottom 20, and then move $r$.

# %%
tr.figure("back_to_the_mean")

# %% [markdown]
# On average the best slipped back and the worst came up, though nobody's skill changed. The best
# are still above the class mean, but by less. A top score is part skill and part good luck. The
# skill comes back for the second test. The luck is drawn afresh.
#
# Lesson 4 showed that in standard scores the slope is $r$. So
#
# $$\text{predicted } z_y = r \times z_x$$
#
# Unless $r$ is 1 or −1, the prediction is fewer SDs from the mean than the case was. With
# $r = 0.5$, someone 2 SDs above the mean is predicted to be 1 SD above. This is **regression to
# the mean**, and it gave the method its name.
#
# ### Your turn

# %%
q3 = tr.exercise("second_test", seed=1)
q3

# %%
q3.check(z=-1.5, predicted=65.2)

# %% [markdown]
# ## Prediction is not cause
#
# Across the US states, the share of people who finished high school predicts the murder rate, in
# murders per 100,000 people.

# %%
states = tr.dataset("state_crime").drop("District of Columbia")
print("Slope:", round(tr.slope(states["hs_grad"], states["murder"]), 2))

# %% [markdown]
# States with one percentage point more graduates have 0.50 fewer murders per 100,000, on average.
# Would handing out diplomas prevent murders? The slope cannot say. Any of these would produce it:
#
# - schooling reduces violence;
# - violence disrupts schooling;
# - something else, such as poverty, affects both.
#
# A slope compares cases that *differ* in $x$. It does not say what happens if you *change* $x$.
# The surest way to learn that is an experiment, in which chance decides who gets which $x$. So
# write "goes with" or "predicts", and not "causes".

# %%
q4 = tr.exercise("cameras_and_crashes", seed=1)
q4

# %%
q4.check(
    "The worst ten were partly unlucky, so they would be expected to fall back towards "
    "the mean with no cameras at all. Better: choose at random which of the bad junctions "
    "get cameras, and compare them with the rest."
)

# %% [markdown]
# ### Your turn, in Python

# %%
q5 = tr.exercise("forecast_in_python", seed=1)
q5


# %%
def forecast(x, y, x_0):
    a = tr.intercept(x, y)
    b = tr.slope(x, y)
    return a + b * x_0


q5.check(forecast)

# %% [markdown]
# ## Recap
#
# - A prediction is $a + b x_0$. It estimates the average $y$ at that $x$.
# - Outside the data, a line is a guess, however well it fitted inside.
# - Cases chosen for being extreme tend to be less extreme next time.
# - A good prediction does not show that $x$ causes $y$.
#
# Next: [Lesson 6. Sums of squares](06_sums_of_squares.ipynb)
