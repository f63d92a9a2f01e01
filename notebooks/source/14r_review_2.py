# %% [markdown]
# # Review of part 2
#
# You can now do more than fit a line. You can check it, mend it, and find the cases that it leans
# on. The skill that is left is knowing which of those a problem calls for, when no heading tells
# you.
#
# So these questions come in no order. Most draw on lessons 10 to 14, and a few go back to part 1.
# Begin each by asking what it is really about, and try it from memory before you open a hint. If
# an answer is wrong, you will get a link to the section that teaches it. Read that, then come
# back and try again.
#
# Have paper ready, and a calculator with *ln* and $e^x$ keys. Here ln means lesson 11's natural
# log. Each round takes about a quarter of an hour, and you can stop between them.

# %%
import teachreg as tr

# %% [markdown]
# ## Round one

# %%
q1 = tr.exercise("two_islands", seed=1)
q1

# %%
q1.check(19.3)

# %%
q2 = tr.exercise("the_courier", seed=1)
q2

# %%
q2.check("d")

# %%
q3 = tr.exercise("the_manor_house", seed=1)
q3

# %%
q3.check(62)

# %%
q4 = tr.exercise("the_spring_exam", seed=1)
q4

# %%
q4.check(42)

# %%
q5 = tr.exercise("two_surveyors", seed=1)
q5

# %%
q5.check(242)

# %%
q6 = tr.exercise("the_water_company", seed=1)
q6

# %%
q6.check("b")

# %% [markdown]
# ## Round two

# %%
q7 = tr.exercise("the_orchard", seed=1)
q7

# %%
q7.check("b")

# %%
q8 = tr.exercise("the_sunflowers", seed=1)
q8

# %%
q8.check("a")

# %%
q9 = tr.exercise("rich_and_poor", seed=1)
q9

# %%
q9.check(18.6)

# %%
q10 = tr.exercise("the_ice_cream_van", seed=1)
q10

# %%
q10.check("a")

# %%
q11 = tr.exercise("the_oldest_runner", seed=1)
q11

# %%
q11.check(1.42)

# %%
q12 = tr.exercise("the_dairy", seed=1)
q12

# %%
q12.check(82)

# %% [markdown]
# ## Round three

# %%
q13 = tr.exercise("the_waiting_room", seed=1)
q13

# %%
q13.check("b")

# %%
q14 = tr.exercise("the_greenhouse", seed=1)
q14

# %%
q14.check(-30)

# %%
q15 = tr.exercise("the_corner_shops", seed=1)
q15

# %%
q15.check(1.5)

# %%
q16 = tr.exercise("a_week_of_taxis", seed=1)
q16

# %%
q16.check(157.5)

# %%
q17 = tr.exercise("a_friends_thesis", seed=1)
q17

# %%
q17.check(
    "Dropping the worst misses flatters any line. Check those records, keep the three unless "
    "they are mistakes, and report both fits. People chose their music, so this shows no cause."
)

# %% [markdown]
# ## Where next?
#
# Look back at any that you missed. Did you choose the wrong method, or slip while using the right
# one? A slip needs only another try. A wrong choice is worth a second reading of the section, and
# another try in a day or two.
#
# Until now, we have predicted from one measurement. In part 3 we use several. The checks carry
# over, since the residuals are read in just the same way.
#
# Next: [Lesson 15. Several predictors](15_several_predictors.ipynb)
