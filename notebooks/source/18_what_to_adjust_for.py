# %% [markdown]
# # 18. What to adjust for
#
# A slope changes when other predictors join the model. So which slope should you believe? If you
# want to know what one thing *does* to another, that is the most important choice that you make.
#
# By the end you will be able to:
#
# - draw what you believe about causes, as boxes and arrows;
# - use the drawing to decide what goes into a model;
# - say why an experiment can show what a survey cannot.
#
# ## Warm up
#
# First, two quick questions on earlier lessons.

# %%
import teachreg as tr

# %%
q1 = tr.exercise("two_flats_compared", seed=1)
q1

# %%
q1.check(-120)

# %%
q2 = tr.exercise("pulse_of_the_cyclists", seed=1)
q2

# %%
q2.check(0.3)

# %% [markdown]
# ## Would exercise lower your blood pressure?
#
# The 600 adults of the health survey were also asked whether they take vigorous exercise. Here is
# the blood pressure, in mmHg, of those who said no and those who said yes.

# %%
people = tr.dataset("health_survey")
tr.fit(people, y="blood_pressure", x="exercises").plot("fit")

# %% [markdown]
# Those who exercise average 8.0 mmHg lower. That compares two groups of people as they are. But
# you want to know something else: if the others *took up* exercise, how far would their pressure
# fall?
#
# The survey also has each person's age, waist and much more. To **adjust** for a variable, or
# control for it, is to put it in the model, so that it is held fixed. Which should you adjust for?
# All of them, to be safe?
#
# In this lesson an *effect* is what would really happen if you changed something. In real data we
# cannot look it up. So we shall visit three made-up worlds, where we can.
#
# Their samples are built so that chance plays no part in the slopes. If a slope misses the truth
# there, it has a *bias*: it would be wrong on average, however many people we measured.

# %% [markdown]
# ## The first world: age
#
# A **causal diagram** shows what causes what. An arrow from one box to another says: change this,
# and that will change. The number beside it says by how much. No arrow means no direct effect.
#
# In this world, each year of age takes 0.1 hours off your weekly exercise, and adds 0.6 mmHg to
# your blood pressure. There is no arrow from exercise to blood pressure. Exercise does nothing.

# %%
tr.guess("world_of_ages")

# %% [markdown]
# ### A cause of both
#
# A variable that causes both $x$ and $y$ is a **confounder**. It is the classic lurking variable,
# and the world is full of them. Hot weather sells ice cream, and sends people swimming. Growing up
# gives children bigger shoes, and more words.
#
# What a confounder does to a slope can be worked out exactly, from three other slopes.
#
# | Slope | What it says |
# |---|---|
# | $b_1$ | The change in pressure for one more hour of exercise, with age held fixed |
# | $b_2$ | The change in pressure for one more year of age, with exercise held fixed |
# | $b_{21}$ | The difference in average age that goes with one more hour of exercise |
#
# The last is said "b two one": it predicts the second predictor from the first. It is negative if
# the exercisers are younger. It only compares people, and does not say that exercise changes
# anyone's age.

# %% [markdown]
# ### A borrowed slope
#
# Compare two groups of people, who differ by one hour of exercise. The hour itself makes a
# difference of $b_1$. But the groups also differ in age, by $b_{21}$ years, and each of those
# years is worth $b_2$. If age is not in the model, exercise gets the credit for both.
#
# Take a town where an hour really is worth −1 mmHg. Those who do an hour more are 2 years younger,
# and a year is worth 0.5 mmHg. Then $b$, the slope with exercise alone in the model, is:

# %%
tr.show(tr.slope_alone, b_1=-1, b_2=0.5, b_21=-2)

# %% [markdown]
# Half of that slope is exercise's own, and half is borrowed from age.
#
# The borrowed part is two slopes multiplied together, so it is 0 if either of them is. If age had
# nothing to do with exercise, or nothing to do with blood pressure, leaving it out would cause no
# bias. A confounder is linked to both, so *adjust for it*.

# %%
q3 = tr.exercise("borrowed_slope", seed=1)
q3

# %%
q3.check(borrowed=2.4, alone=2.9)

# %% [markdown]
# ## The second world: waists
#
# Here everyone is the same age, and exercise really works, by two routes. Each weekly hour takes 1
# mmHg straight off your blood pressure. It also takes 4 cm off your waist, and each of those
# centimetres is worth another 0.5 mmHg.

# %%
tr.guess("world_of_waists")

# %% [markdown]
# ### A step on the way
#
# A variable that passes an effect along, from $x$ to $y$, is a **mediator**. To find what an hour
# of exercise does for you, multiply along each route, and add the routes:
#
# $$-1 + (-4 \times 0.5) = -3$$
#
# That is the **total effect**. The −1, which does not go through the mediator, is the
# **direct effect**. The arithmetic is the same as for the borrowed slope. But this time the second
# part is not borrowed. Exercise earned it, by slimming you.
#
# So for the total effect, *leave a mediator out*. Adjusting for it gives the direct effect
# instead, and even that is right only if nothing else causes both the mediator and $y$.

# %%
q4 = tr.exercise("both_routes", seed=1)
q4

# %%
q4.check(alone=10, adjusted=4)

# %% [markdown]
# ## The third world: an insurer's score
#
# As in the first world, exercise does nothing to blood pressure. This time there is no confounder
# either. But an insurer gives everyone a risk score. It adds points for high blood pressure, and
# takes points off for exercise. The score helps to predict blood pressure, so it is tempting to put
# it in the model.

# %%
tr.guess("world_of_scores")

# %% [markdown]
# ### Where two arrows meet
#
# A variable that is caused by both $x$ and $y$ is a **collider**: the two arrows collide in it. A
# confounder's arrows point away from it, and a collider's point in.
#
# Colliders are common too, and easy to overlook. An actor's fame is one, since talent and looks
# both lead to it. Being in hospital is another, since any of several illnesses can put you there.
# Roll two dice, and their total is a collider, since each die helps to make it.

# %% [markdown]
# ### Holding it fixed
#
# One die tells you nothing about the other. But now suppose that you know the total is 7. If the
# first die is high, the second *must* be low. Holding a collider fixed makes a link where there was
# none. So *leave a collider out*, however much it would raise $R^2$.
#
# You can hold one fixed without ever putting it in a model. Suppose that you could study only the
# insurer's high-risk customers. You would have just the triangles in the third world's plot, with
# their false slope. A bias that comes from who gets into the sample is called **selection bias**.
# Look out for it in any study of patients, prize winners or survivors.

# %%
q5 = tr.exercise("name_the_third", seed=2)
q5

# %%
q5.check("c")

# %%
q6 = tr.exercise("read_the_arrows", seed=2)
q6

# %%
q6.check("b")

# %% [markdown]
# ## Two doctors disagree
#
# This is a good place for a break.
#
# So far you have been handed the diagram. Real data come without one.
#
# Two doctors are given the second world's measurements, but not its diagram. One says that exercise
# slims you. Then waist is a mediator, and an hour is worth 3 mmHg. The other says that slim people
# simply find it easier to exercise. Then waist is a confounder, and an hour is worth only 1.

# %%
tr.guess("settle_the_quarrel")

# %% [markdown]
# ### Where arrows come from
#
# To draw a diagram, use what you know of the subject, and above all what happened first. Exercise
# cannot change your age, so that arrow can run only one way. Be wary of adjusting for anything that
# came *after* $x$: it may be a mediator or a collider.
#
# Draw your diagram before you fit, and show it with your results. Then a reader who disagrees
# can point to the arrow.

# %%
q7 = tr.exercise("height_and_good_cholesterol", seed=1)
q7

# %%
q7.check("c")

# %% [markdown]
# ## Cutting the arrows
#
# You can adjust only for confounders that you thought of, and measured well. There is one way to
# deal with all the others too. In a **randomised experiment**, a lottery decides each case's $x$.
# Then nothing else can decide it, so every other arrow into $x$ is cut.
#
# Here is the first world again, but this time exercise really helps. Switch the lottery on, and
# watch the arrow from age, the colours and the two slopes.

# %%
tr.figure("common_cause", effect=-1, adjusted=True, revealed=True)

# %% [markdown]
# Age still raises blood pressure. But with the lottery, old and young are spread evenly along $x$,
# so $b_{21}$ is 0 and there is nothing to borrow. The same goes for diet, genes, and causes that
# nobody has thought of. In a real trial $b_{21}$ is 0 only on average, and the standard error
# allows for the luck that is left.
#
# Remember Tennessee, where each school's lottery put children into small or regular classes. Over
# the whole state, the small ones read 5.2 points better. Children from poor homes read less well,
# but the lotteries shared them out evenly. So if we adjust for poverty, measured by the share of
# pupils who get free lunches, the gap is still 5.2.
#
# A lottery protects only $x$. Adjusting for a mediator or a collider can still spoil an
# experiment, and so can people dropping out.

# %%
q8 = tr.exercise("what_a_lottery_buys", seed=1)
q8

# %%
q8.check("d")

# %% [markdown]
# ## Back to the survey
#
# Nobody drew lots here, so we must reason. The exercisers are 9.9 years younger on average, and
# blood pressure climbs with age. Age is a confounder, so it goes in. The model's checks find
# unequal spread and a long upper tail, so we use lesson 12's robust standard errors.

# %%
by_age = tr.fit(people, y="blood_pressure", x=["exercises", "age"], se="robust")
by_age.plot("fit")

# %%
by_age

# %% [markdown]
# In the plot, the exercisers crowd towards the young end, and their line is only a little below the
# other. At the same age, the gap is 3.4 mmHg, with an interval from 0.7 to 6.1. So more than half
# of the 8.0 was borrowed from age. We can check that. Put the table's two slopes into our formula,
# with the gap in age, and the 8.0 comes back, apart from rounding:

# %%
tr.show(tr.slope_alone, b_1=-3.4, b_2=0.46, b_21=-9.9)

# %% [markdown]
# Adjust for waist as well, and the gap drops to 2.2, with an interval from −0.5 to 4.9. That
# includes 0, so among people of the same age and waist, these data cannot tell whether there is a
# gap at all. Is that a better answer? This is the doctors' quarrel, and the survey cannot settle
# it. Probably both arrows are at work. Nor have we allowed for diet or medicines, or for illness
# that keeps people from exercising.
#
# So here is an honest answer. *Among adults of the same age, those who exercise have a blood
# pressure about 3 mmHg lower. That is the effect of exercise only if age is the one confounder, and
# if blood pressure has no say in who exercises. Both are doubtful.* To know, run an experiment.

# %%
q9 = tr.exercise("controlled_for_everything", seed=1)
q9

# %%
q9.check(
    "Keep parents' income: it comes first, and affects both going to university and pay. Drop "
    "the kind of job: a degree raises pay largely by leading to other jobs, so holding the job "
    "fixed hides that effect. Even then, something unmeasured, such as ambition, may cause "
    "both."
)

# %% [markdown]
# ## Recap
#
# | The third variable | Its arrows | For the total effect of $x$ |
# |---|---|---|
# | Confounder | $x$ ← it → $y$ | Adjust for it |
# | Mediator | $x$ → it → $y$ | Leave it out |
# | Collider | $x$ → it ← $y$ | Leave it out, and do not select cases by it |
#
# - Adjusting can change the slope in all three, so a change does not tell you which you have.
# - The diagram comes from knowing the subject. No $R^2$ or $p$ value can stand in for it.
# - A lottery cuts every other arrow into $x$, even from causes that you never measured.
#
# Next: [Lesson 19. Overlap and blocks](19_overlap_and_blocks.ipynb)
