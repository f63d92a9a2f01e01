# %% [markdown]
# # 10. Unusual cases
#
# Across the 50 US states and the District of Columbia, murder rates are significantly higher
# where more of the people live in large urban areas. Take away one row, and the slope loses two
# thirds of its size, and its significance too. How do you spot such a row, and what should you do
# about it?
#
# By the end of this lesson you will be able to:
#
# - tell an **outlier** from **leverage** and from **influence**;
# - work out each one's statistics, and find them in any program;
# - use the usual cut-offs as prompts to look, and not as orders.

# %%
import teachreg as tr

# %% [markdown]
# ## Three ways to be unusual
#
# The dashed line is fitted without the large dot, and the solid line with it. You will meet each
# of the four gauges below; their ticks mark the usual "take a look" levels.
#
# **Predict:** where must the dot go to change the slope most? Try far above the middle, far along
# the dashed line, and the bottom right corner.

# %%
tr.figure("drag_a_case")

# %% [markdown]
# - An **outlier** has an unusual $y$ for its $x$.
# - A case with high **leverage** has an unusual $x$.
# - An **influential** case changes the fit. That takes some of both.
#
# In the corner, $z$, which comes from the ordinary residual, stayed below its tick. The case had
# pulled the line so close that it hid itself.

# %%
q1 = tr.exercise("most_influence", seed=1)
q1

# %%
q1.check("a")

# %% [markdown]
# ## Outliers: how large is a residual?
#
# Divide a residual by the typical miss, and you have a **standardized residual**, $z = e / s$.
# These have an SD a little below 1, so they are nearly standard scores. Three rules of thumb are
# widely taught. All ignore the sign.
#
# 1. Any $|z|$ above 3.29 is an outlier.
# 2. No more than 1% should be above 2.58.
# 3. No more than 5% should be above 1.96.
#
# **Predict:** when the model is exactly right, how often will a sample break these rules?

# %%
tr.figure("clean_samples")

# %% [markdown]
# Often. A right model puts *about* 5% beyond 1.96, so it goes over in roughly a third of samples.
# The first rule seldom trips in a small sample, but with 500 cases it trips in about two samples
# in five. A broken rule is a reason to look, and no more.
#
# The share is a sum too. A comparison in square brackets counts as 1 if it is true, and 0 if it
# is not. Here are the murder rates. `urban` is the percentage of people who live in an urban area
# of 50,000 or more, so small towns do not count.

# %%
crime = tr.fit(tr.dataset("state_crime"), y="murder", x="urban")
crime.show("share_beyond", c=1.96)

# %% [markdown]
# ## Leverage: how unusual is x?
#
# In lesson 8, a number $h_0$ made the bands flare. Worked out at a case's own $x$, it is that
# case's **leverage**:
#
# $$h_i = \frac{1}{n} + \frac{(x_i - \bar x)^2}{S_{xx}}$$
#
# There is no $y$ in it. Here is the heaviest smoker, in row 4.

# %%
smoking = tr.dataset("smoking")
smokers = tr.fit(smoking, y="life_expectancy", x="cigarettes")
smokers.show("leverage", case=4)

# %% [markdown]
# His leverage is 0.443. That has an exact meaning: if his $y$ rose by one year, his own fitted
# value would follow it by 0.443 of a year. Try it.

# %%
changed = smoking.copy()
changed.loc[4, "life_expectancy"] += 1
after = tr.fit(changed, y="life_expectancy", x="cigarettes")
print("His fitted value rose by", round(after.cases["fitted"][4] - smokers.cases["fitted"][4], 3))

# %% [markdown]
# Leverage runs from $1/n$ to 1. With $k$ predictors it always averages $(k + 1)/n$, and the usual
# advice is to look at cases above two or three times that.
#
# SPSS, a common statistics program, saves **centred leverage**, $h - 1/n$, which has a different
# average and maximum. Add $1/n$ to it before you use the rule.

# %%
x = smoking["cigarettes"]
print(f"Leverage: average {tr.average_leverage(x):.3f}, at most 1")
print(
    f"Centred:  average {tr.average_centered_leverage(x):.3f}, at most {tr.maximum_centered_leverage(x):.3f}"
)

# %% [markdown]
# ## Leave the case out
#
# A fair way to judge a case is against the line fitted *without* it. That line's prediction is
# the **adjusted predicted value**, $\hat y_{(i)}$. The brackets mean "leaving out case $i$". The
# miss from it is the **deleted residual**, still observed minus predicted.
#
# Here it is the long way, for the fourth of five points.

# %%
five = tr.dataset("five_points")
without = tr.fit(five.drop(4), y="y", x="x")
predicted = without.predict([4])["fitted"].item()
print(f"Predicted without it: {predicted:.3f}.  Observed: 3.75.  Miss: {3.75 - predicted:.3f}")

# %% [markdown]
# There is no need to refit. The case pulls the line a share $h$ of the way towards itself, so
# dividing its residual by $1 - h$ undoes the pull.

# %%
points = tr.fit(five, y="y", x="x")
points.show("deleted_residual", case=4)

# %% [markdown]
# The same 1.807. For the same reason, a high-leverage case's residual has a smaller SD than the
# errors do: $\sigma \sqrt{1 - h}$. Allowing for that gives two better rulers.
#
# | Name here and in SPSS | Formula | Name in R |
# |---|---|---|
# | Standardized | $e / s$ | none |
# | **Studentized** | $e / (s \sqrt{1 - h})$ | `rstandard` |
# | **Studentized deleted** | $e / (s_{(i)} \sqrt{1 - h})$ | `rstudent` |
#
# $s_{(i)}$ is $s$ without the case, so that an outlier cannot stretch its own ruler. Note the
# trap in the names: the program R's "standardized" is SPSS's "studentized".

# %%
kinds = ["standardized_residual", "studentized_residual", "studentized_deleted_residual"]
points.cases[["adjusted_predicted", *kinds]].round(2)

# %% [markdown]
# Case 4 scores 1.31 on the first ruler and 3.01 on the last. That looks alarming, but its ruler
# was made from only four other points.
#
# In a correct model, a studentized deleted residual follows the t distribution with $n - k - 2$
# degrees of freedom. Here that is 2, and the 95% cut-off is 4.30. About one ordinary case in ten
# would score as far from 0 as 3.01, and we picked the largest of five. So case 4 is the furthest
# out, yet there is no good evidence that it is an outlier.
#
# ### Your turn

# %%
q2 = tr.exercise("leverage_by_hand", seed=1)
q2

# %%
q2.check(leverage=0.6, deleted=6)

# %% [markdown]
# ## Influence: how much would change?
#
# **Cook's distance** leaves a case out, sees how far *every* fitted value moves, and adds up the
# squared moves:
#
# $$D_i = \frac{\sum (\hat y - \hat y_{(i)})^2}{p \, s^2}$$
#
# Here $p = k + 1$ counts the **coefficients**, meaning the intercept and the slopes. It is not a
# p value. First, the long way:

# %%
moves = points.cases["fitted"] - without.predict(five)["fitted"]
D = sum(move**2 for move in moves) / (2 * points.se_estimate**2)
print("Cook's distance, by refitting:", round(D, 4))

# %% [markdown]
# The short cut gives the same number, and shows what influence is made of: a squared studentized
# residual, times a measure of leverage. That residual is written $r_i$, and has nothing to do
# with the correlation. Values above 1 deserve a look.

# %%
points.show("cooks_distance", case=4)

# %% [markdown]
# The heaviest smoker has the highest leverage in his sample, yet his Cook's distance is only
# 0.074. Leverage is only the *potential* for influence.

# %%
q3 = tr.exercise("cooks_distance_by_hand", seed=1)
q3

# %%
q3.check(studentized=2.67, cook=0.83)

# %% [markdown]
# ## Back to the murder rates
#
# The influence plot has leverage across and the studentized residual up. Cook's distance grows
# towards the right-hand corners, and passes 1 at the dotted lines. Which case is beyond them? Is
# it the one with the most leverage?

# %%
crime.plot("influence")

# %% [markdown]
# Other statistics say *what* a case changes. Each compares the fit with the case to the fit
# without it.
#
# | Statistic | The change in |
# |---|---|
# | **DFBETA** | A coefficient, in its own units. **DFBETAS** counts it in standard errors |
# | **DFFIT** | The case's own fitted value. **DFFITS** counts it in standard errors |
# | **Covariance ratio** | The coefficients' variance. Below 1, the case makes them less precise |

# %%
dc = "District of Columbia"
for name in ["dfbeta", "dfbetas", "dffit", "dffits", "covariance_ratio"]:
    print(f"{name:17}{crime.show(name, case=dc).value:6.3f}")

# %% [markdown]
# The slope is 0.052, and the District of Columbia alone supplies 0.034 of it.
#
# `check` runs the rules from this lesson and the last, and says what chance alone would give. It
# leaves Durbin-Watson unjudged, because the order of these rows means nothing. (Mahalanobis
# distance comes in lesson 12.)

# %%
crime.check()

# %% [markdown]
# ## What to do
#
# Passing a cut-off is never, by itself, a reason to delete a case. Deleting whatever fits badly
# makes any model look good.
#
# 1. **Check the record.** If it is a typing mistake, correct it.
# 2. **Ask whether it belongs** to the population that you meant to study.
# 3. **Otherwise keep it**, and report the fit with and without it.
#
# The odd case may be the most interesting thing in your data.

# %%
q4 = tr.exercise("what_to_do_with_it", seed=1)
q4

# %%
q4.check(
    "Report both fits, and say that the evidence for a slope rests on one place, which is "
    "a city and not a state. If the question is about states, leave it out for that "
    "reason and say so."
)

# %% [markdown]
# ### Your turn, in Python

# %%
q5 = tr.exercise("leverage_in_python", seed=1)
q5


# %%
def my_leverage(x):
    x_bar = tr.mean(x)
    S_xx = sum((x_i - x_bar) ** 2 for x_i in x)
    return [1 / len(x) + (x_i - x_bar) ** 2 / S_xx for x_i in x]


q5.check(my_leverage)

# %% [markdown]
# ## Recap
#
# - An outlier is unusual in $y$, and leverage is about $x$ alone. Influence needs both.
# - An influential case can hide its own residual. The deleted statistics uncover it.
# - Correct models often break the rules of thumb.
# - Look, check and report. Do not simply delete.
#
# Next: [Lesson 11. Several predictors](15_several_predictors.ipynb)
