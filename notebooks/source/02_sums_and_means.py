# %% [markdown]
# # 2. Reading Σ, and the mean as a model
#
# You must guess a household's income, knowing nothing about it. What is your best guess, and how
# far off should you expect to be?
#
# The answer needs the symbol that puts most people off statistics. By the end of this lesson you
# will be able to:
#
# - read any $\Sigma$ as a short list of instructions;
# - say in what sense the mean is the best guess;
# - find a standard deviation and a standard score by hand.

# %%
import teachreg as tr

# %% [markdown]
# ## Σ means "add them up"
#
# Suppose you slept 6, 9, 4, 7 and 9 hours on five nights. Call the variable $y$, and number the
# nights. Then $y_1 = 6$, $y_2 = 9$, and so on. $y_i$ means "the value for night $i$", whichever
# night that is. There are $n = 5$.
#
# $$\sum_{i=1}^{n} y_i$$
#
# $\Sigma$ is a capital sigma, the Greek S, for **sum**. Read it in three parts:
#
# 1. **Below:** start with $i = 1$.
# 2. **To the right:** work this out, and write it down. That is one **term**.
# 3. **Above:** repeat for each $i$ up to $n$. Then add the terms.

# %%
sleep = [6, 9, 4, 7, 9]
tr.show(tr.total, sleep)

# %% [markdown]
# That is all there is to it: 35 hours. The working names the total $T$. When a sum runs over all
# the cases, people often leave off the labels and write $\sum y$.
#
# Divide the total by $n$ and you have the **mean**. It is written with a bar on top: $\bar y$,
# said "y bar". Here $\bar y = 35 / 5 = 7$ hours.

# %% [markdown]
# ## One term at a time
#
# Whatever stands to the right of $\Sigma$ is done to *each case first*. Adding comes last.
#
# **Predict:** $\sum y$ is 35. Is $\sum y^2$ the same as $35^2$, which is 1,225?
#
# Choose each sum from the menu, and move **Step** from 1 to 5. Watch the point, its row and its
# term light up together. You can click any of the three.

# %%
tr.figure("sum_steps")

# %% [markdown]
# $\sum y^2$ is 263, nowhere near 1,225. The brackets make the difference:
#
# | Written | Do this | Result |
# |---|---|---|
# | $\sum y^2$ | Square each, then add | 263 |
# | $(\sum y)^2$ | Add, then square the total | 1,225 |
#
# You also met $y_i - \bar y$, a case's **deviation** from the mean. The deviations added up to 0.
# They always do: the mean is the point at which those above and those below balance. In the next
# cell, `print` writes out whatever is between its brackets.

# %%
deviations = tr.deviations(sleep)
print("The deviations are", deviations, "and they add up to", tr.total(deviations))

# %% [markdown]
# ### Your turn

# %%
q1 = tr.exercise("square_then_add", seed=1)
q1

# %%
q1.check(sum_of_squares=66, square_of_sum=196)

# %% [markdown]
# ## The mean is a model
#
# Suppose you must use one number, $c$, as your guess for every night. That is the simplest model
# there is: a flat line.
#
# Each night it misses by $y_i - c$. To score the guess, square each miss, so that misses above
# and below cannot cancel. Then add the squares. Lower is better.
#
# **Predict:** which $c$ gives the lowest score? Drag the line to find it, then press **Reveal**.

# %%
tr.figure("flat_line")

# %%
for c in [6, 7, 8]:  # Repeat the indented line for each of these.
    print("Guessing", c, "scores", tr.squared_error_about(sleep, c))

# %% [markdown]
# The mean wins, for these data and for any others. Its score is called the **total sum of
# squares**:
#
# $$SS_T = \sum_{i=1}^{n} (y_i - \bar y)^2$$
#
# $SS_T$ is one name, not $S$ times $S$. It is the best score you can get when you know nothing
# about a case, so it is the score that every later model must beat.
#
# In the working, click a line with a ▸ to open that step too.

# %%
tr.show(tr.ss_total, sleep)

# %% [markdown]
# ## From squares back to hours
#
# $SS_T$ is 18, in *squared* hours, and it would grow if you added more nights. Two steps make it
# readable.
#
# 1. Divide by $n - 1$. This gives the **variance**, $s_y^2$, roughly the average square.
# 2. Take the square root. This gives the **standard deviation**, or SD, $s_y$.
#
# The small letter names the variable, so the working, which calls our list $x$, writes $s_x$. Why
# $n - 1$? The deviations must add to 0, so once you know four of them, the fifth is fixed. Only
# four are free to vary. We say that there are $n - 1$ **degrees of freedom**.

# %%
tr.show(tr.standard_deviation, sleep)

# %% [markdown]
# The SD is 2.1 hours. We will call that the **typical** deviation, but it is not quite the
# average one. The five nights are 1, 2, 3, 0 and 2 hours from the mean, which averages 1.6.
# Squaring gives the large deviations more say, so the SD comes out larger.
#
# ### Your turn

# %%
q2 = tr.exercise("spread_by_hand", seed=1)
q2

# %%
q2.check(mean=8, ss_total=34, sd=2.92)

# %% [markdown]
# ## Σ in Python
#
# Python writes a sum with the same three parts. `for y_i in sleep` goes through the cases, the
# term comes before it, and `sum` adds. `** 2` squares, and `len(sleep)` is $n$.
#
# `tr.show` can open a function of your own. Change the term below, and run the cell again.


# %%
def my_sum(y):
    total = sum(y_i**2 for y_i in y)
    return total


tr.show(my_sum, sleep)

# %%
q3 = tr.exercise("sum_in_python", seed=1)
q3


# %%
def total_squares(y):
    y_bar = sum(y) / len(y)
    return sum((y_i - y_bar) ** 2 for y_i in y)


q3.check(total_squares)

# %% [markdown]
# ## Back to the incomes
#
# In the 1850s, Ernst Engel studied the budgets of Belgian working households. Here are the yearly
# incomes of 235 of them, in francs. `engel["income"]` picks one column from the table.

# %%
engel = tr.dataset("engel")
income = engel["income"]
print("n:   ", round(tr.number_of_cases(income)))
print("Mean:", round(tr.mean(income)))
print("SD:  ", round(tr.standard_deviation(income)))

# %% [markdown]
# Knowing nothing else, guess 982 francs. The SD is 519.
#
# **Predict:** is 519 the miss that you should expect? The next cell finds each household's miss,
# and `abs` drops its sign.

# %%
misses = abs(income - tr.mean(income))
print("Average miss:      ", round(tr.mean(misses)))
print(f"Misses under one SD: {(misses < tr.standard_deviation(income)).mean():.0%}")

# %% [markdown]
# The average miss is only 353 francs, and 82% of the households are within one SD of the mean. A
# few very rich households have huge squares, and they pull the SD up. With a bell curve the gap
# is smaller: the average miss is about four fifths of the SD. So read an SD as a yardstick for
# the misses, and not as a forecast of the next one.

# %% [markdown]
# ### Standard scores
#
# The mean and the SD together give us a ruler. A **standard score** says how many SDs a case is
# from the mean:
#
# $$z_i = \frac{x_i - \bar x}{s_x}$$
#
# **Predict:** incomes are **skewed**: most are modest, and a few are huge. Will their standard
# scores make a bell curve? Go through the steps in the menu.

# %%
tr.figure("standardize")

# %% [markdown]
# The shape did not change at all. Standardizing gives a mean of 0 and an SD of 1, and does
# nothing else. It does not make data normal.
#
# One caution when you compare with a book. If the cases are the whole **population**, meaning
# everyone you care about, some books divide by $n$ and not $n - 1$. The scores then differ a
# little. Here is the last of 1, 2, 3, 4, 5, both ways.

# %%
values = [1, 2, 3, 4, 5]
print("Dividing by n - 1:", round(tr.standard_scores(values)[-1], 3))
print("Dividing by n:    ", round(tr.population_standard_scores(values)[-1], 3))

# %% [markdown]
# Statistics programs divide by $n - 1$, and so will we.
#
# ### Your turn

# %%
q4 = tr.exercise("shape_after_standardizing", seed=1)
q4

# %%
q4.check("a")

# %%
q5 = tr.exercise("say_a_standard_score", seed=1)
q5

# %%
q5.check(
    "Its income is 0.8 of a standard deviation below the mean. That is 400 francs below, "
    "so it is 600 francs: on the low side, but not unusual."
)

# %% [markdown]
# ## Recap
#
# - $\Sigma$ says: work out the term for each case, then add. So $\sum y^2$ is not $(\sum y)^2$.
# - The mean is the flat line with the smallest sum of squared misses. That sum is $SS_T$.
# - The SD is $\sqrt{SS_T / (n - 1)}$, a yardstick for the deviations. The average deviation,
#   ignoring signs, is smaller.
# - A standard score changes the ruler, not the shape.
#
# Next we let the flat line tilt.
#
# Next: [Lesson 3. Least squares](03_least_squares.ipynb)
