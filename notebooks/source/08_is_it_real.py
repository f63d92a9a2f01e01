# %% [markdown]
# # 8. Is it real?
#
# ## Warm up
#
# First, two quick questions on things that you will need today.

# %%
import teachreg as tr

# %%
q1 = tr.exercise("recall_standard_error", seed=1)
q1

# %%
q1.check(0.3)

# %%
q2 = tr.exercise("recall_the_split", seed=1)
q2

# %%
q2.check(64)

# %% [markdown]
# ## Do children learn more in small classes?
#
# In 1985, schools in Tennessee tried to find out. Within each school, a lottery sent the youngest
# children, and their teachers, to small classes or to ordinary ones. At the end of the year the
# children took a maths test. Here are 317 of those classes. A class's score is the mean of its
# pupils' marks.

# %%
tr.figure("class_scores")

# %% [markdown]
# The line runs downhill: each extra pupil goes with 0.85 points less. But switch the lines off,
# and you would hardly guess it. And you know from lesson 7 that slopes stray. If class size made
# no difference at all, the fitted slope would still not come out at exactly 0.
#
# So could this slope be nothing but the luck of the lottery?
#
# By the end of this lesson you will be able to:
#
# - test a slope against what chance alone would give;
# - say what a p value means, and what it does not;
# - fill in and read an ANOVA table.

# %% [markdown]
# ## Count the standard errors
#
# Imagine a sceptic, who says: "Class size makes no difference. The true slope is 0, and all that
# you have found is noise." A claim like this, set up so that it can be tested, is a **null
# hypothesis**.
#
# To answer her, it is no use saying that 0.85 is a big number or a small one. That depends on the
# units. What matters is how it compares with the amount by which slopes stray anyway. So take the
# gap between our slope and hers, and count it in standard errors:
#
# $$t = \frac{b - 0}{SE_b}$$
#
# This is the **t statistic**, or t value. In the working, "null" is the slope that the sceptic
# claims. It is usually 0, but any other claim can go in its place. The working also shortens
# $SE_b$ to SE.

# %%
classes = tr.dataset("class_size")
pupils, maths = classes["pupils"], classes["maths"]
tr.show(tr.t_value, pupils, maths)

# %% [markdown]
# ## What can chance do?
#
# Our slope is 2.255 standard errors below 0. Is that a lot? We can find out by building the
# sceptic's world.
#
# If she is right, each class would have got the same score whatever its size. The pairing of scores
# with sizes is then an accident of the lottery.
#
# To keep things simple, *pretend for now that one lottery covered the whole state*. Then any score
# could just as well have gone with any size. So write the 317 scores on cards, shuffle them, and
# deal them back out to the classes. Fit a line to that. Whatever slope it has is pure chance,
# because we made it so.
#
# Really, each school held its own lottery. We will put that right at the end of the lesson.

# %%
tr.guess("a_thousand_deals")

# %% [markdown]
# ## The p value
#
# The share of shuffles that get as far from 0 as the real data has a name. It is the **p value**.
#
# > *If* the true slope were 0, $p$ is the chance of a $t$ at least as far from 0 as ours.
#
# We count both directions, because a slope as steep the other way would have surprised the
# sceptic just as much. Books call that a two-tailed, or two-sided, test.
#
# Say that another study is shuffled 200 times, and that 30 of the shuffles get as far from 0 as
# its real data. Then its $p$ is about $30 / 200 = 0.15$.

# %%
q3 = tr.exercise("count_the_shuffles", seed=1)
q3

# %%
q3.check(count=4, p=0.1)

# %% [markdown]
# ### A short cut
#
# You have met the curve that fits the pile of shuffles. It is lesson 7's t distribution, with
# $n - 2$ degrees of freedom. That makes sense: if $\beta$ is 0, then $t$ is just the number of
# standard errors by which the slope has strayed.
#
# So a program has no need to shuffle. Where we counted the shuffles beyond the dashes, it measures
# the area under the curve beyond them, as a share of the whole. In the working, "df" is short for
# degrees of freedom.

# %%
tr.show(tr.p_value, pupils, maths)

# %% [markdown]
# Here $p = 0.025$, close to what the shuffles gave. With one lottery for the whole state, the
# sceptic would have to say that a 1 in 40 chance had come up. She might be right, but her position
# would be uncomfortable. The smaller $p$ is, the more uncomfortable it gets.
#
# By custom, a slope with $p$ below 0.05 is called **significant**, and people say that they
# "reject the null hypothesis". It comes to the same thing to ask whether $t$ is further from 0
# than lesson 7's $t^*$, which is about 2.
#
# There is nothing magic in 0.05. A $p$ of 0.049 and a $p$ of 0.051 are much the same evidence, so
# report the number itself.

# %%
q4 = tr.exercise("taller_and_heavier", seed=1)
q4

# %%
q4.check(t_for_Ann=1.5, t_for_Ben=-1.28)

# %% [markdown]
# ## What p is not
#
# Even when there is no true slope, 5% of samples give a $p$ below 0.05. That is what the 0.05
# means. Such a result is a **false alarm**, which books call a Type I error.
#
# So suppose that you read about a significant slope. How worried should you be that it is one of
# those?

# %%
tr.guess("among_the_significant")

# %% [markdown]
# ### Two questions that sound alike
#
# We worked out $p$ by *assuming* that the true slope is 0. So it cannot also be the chance that
# the sceptic is right. These are two different questions:
#
# - If there is no slope, how likely is a $t$ this far from 0? That is $p$.
# - Given these data, how likely is it that there is no slope? That is what we would like to know.
#
# Turning a question round can change its answer completely. If you are a professional footballer,
# it is very likely that you can run a mile. If you can run a mile, it is still very unlikely that
# you are a professional footballer.

# %%
q5 = tr.exercise("read_a_p_value", seed=1)
q5

# %%
q5.check("a")

# %% [markdown]
# ### A large p does not show that there is no slope
#
# Among the 1,000 researchers, each hollow diamond was a real slope that its study missed. Books
# call such a miss a Type II error. Small studies miss a great deal.
#
# Suppose that Tennessee had tested only the 30 classes in its "urban" group. Their slope is −1.59,
# steeper than the slope for the whole state. Yet their $p$ is 0.15, because with so few classes
# the standard error is large.
#
# "Not significant" is like a verdict of "not proven". It does not clear the suspect.

# %%
q6 = tr.exercise("no_evidence_of_a_slope", seed=1)
q6

# %%
q6.check(
    "If the true slope were 0, about 22% of such studies would give a t at least this far from "
    "0. That is not the chance that the slope is 0. And so small a study could easily miss a "
    "real slope, so it has not shown that there is none. It has only failed to find clear "
    "evidence of one."
)

# %% [markdown]
# ## The ANOVA table
#
# This is a good place for a break.
#
# There is a second route to the same $p$, and nearly every program prints it. It is worth knowing
# because it can test several predictors at once, which $t$ cannot.
#
# It starts from lesson 6's split, $SS_T = SS_M + SS_{Res}$, and asks whether the model's part is
# more than noise would give. The sums are laid out in an **ANOVA table**, short for "analysis of
# variance".
#
# Each sum of squares (SS) has its degrees of freedom (df). The total has lesson 2's $n - 1$. The
# model takes 1 of those, for its one slope, which leaves the residuals their $n - 2$. Divide a sum
# by its df, and you have a mean square (MS).
#
# Here are 18 made-up pot plants, each with its own dose of fertiliser. Move the slider a step at a
# time, and read how the table is filled in.

# %%
tr.figure("anova_steps")

# %% [markdown]
# ### The variance ratio
#
# The table's key step is to divide one mean square by the other:
#
# $$F = \frac{MS_M}{MS_{Res}}$$
#
# This is the **F ratio**, or variance ratio. It is reported with both of its degrees of freedom,
# so for the pots we write $F(1, 16) = 31.3$.
#
# You already know the bottom of the fraction. $MS_{Res}$ is $s^2$, our estimate of $\sigma^2$. But
# why is that the right thing to compare the top with? Go back to the sceptic's world.

# %%
tr.guess("useless_fertiliser")

# %% [markdown]
# ### Where the curves come from
#
# The curves over those piles have names that you will meet in other books.
#
# Take some independent normal errors with an SD of 1, square them, and add. Do it again and again,
# and the totals make a lopsided pile: the **chi-square distribution**, written $\chi^2$ and said
# "kye square". The number of squares is its degrees of freedom. Each square averages 1, so a total
# of 16 squares averages 16.
#
# With no true slope, $SS_M$ behaves like one such square, and $SS_{Res}$ like $n - 2$ of them, all
# multiplied by $\sigma^2$. Divide each sum by its df, and you have the first two curves.
#
# Divide one mean square by the other, and the unknown $\sigma^2$ cancels. What is left follows the
# **F distribution**, the third curve. Its area beyond your own $F$ is $p$. One tail is enough,
# because a slope in either direction makes $F$ large.

# %%
q7 = tr.exercise("finish_the_anova", seed=1)
q7

# %%
q7.check(df_residual=20, ms_residual=10, f=7.5)

# %%
q8 = tr.exercise("which_f_is_odd", seed=1)
q8

# %%
q8.check("c")

# %% [markdown]
# ## Back to Tennessee
#
# Here is $F$ for the classes. You can open each mean square to see where it came from.

# %%
tr.show(tr.f_ratio, pupils, maths)

# %% [markdown]
# Now square the $t$ that we found earlier: $(-2.255)^2 = 5.085$. That is no coincidence. With one
# predictor, $F = t^2$, so the two routes are one test and give one $p$. You can see that in the
# figure of shuffles, if you set its Collect menu to F.

# %% [markdown]
# ### Reading a program's summary
#
# From now on we will often let the computer fit the line. It answers with a summary like this
# one, and every statistics program prints something much the same. It looks crowded, but you have
# worked out nearly all of it.

# %%
tr.fit(classes, y="maths", x="pupils")

# %% [markdown]
# Read it in three parts.
#
# 1. At the top is the fitted line.
# 2. The table has a row for the intercept, and a row for the slope, which is named after its
#    predictor. Those two numbers are called the *coefficients*, and both go in the column
#    headed b. Read along the row for pupils: the slope, its standard error, $t$, and $p$.
# 3. The last line is about the whole fit: lesson 6's $R^2$ and $s$, and then $F$ with its $p$.
#
# The intercept's $p$ tests whether $\alpha$ is 0, which is seldom of interest. The last two
# columns are for lesson 9, and "adjusted" is for lesson 20.

# %% [markdown]
# ### Each school had its own lottery
#
# Now we can stop pretending. No lottery ever sent a child to another school, and schools differ a
# great deal. Our shuffles could deal a strong school's scores to a weak school's classes. The real
# lotteries could never have done that, so our shuffles had too much luck in them. The summary's $p$
# has the same fault, because it takes the classes to be independent.
#
# The repair is to compare each class only with its own school. Subtract the school's average from
# each score, and its average class size from each size. The slope hardly changes: it is now −0.91.
# Then shuffle the scores *within each school*, just as the lotteries might have dealt them.
#
# The figure starts with 10,000 such shuffles. Use the menu to compare them with shuffles across the
# whole state, and watch the width of the pile.

# %%
tr.figure("school_lotteries")

# %% [markdown]
# ### Was it luck?
#
# So, could it be the luck of the lotteries? If class size made no difference, they would give a
# slope this far from 0 about twice in 1,000 tries. So $p$ is about 0.002, and not 0.025. That is
# strong evidence of a real slope. And because lotteries decided who was in a small class, it is
# evidence about cause, which a survey could not give.
#
# A $p$ value is only as good as its account of what chance could have done, so always ask how the
# data were gathered. Here the simple account understated the evidence. In another study it could
# overstate it. Lesson 16 shows how to allow for the schools without shuffling.
#
# Notice what we have not said. Nothing in $p$ tells us whether the gain is large enough to be
# worth having.

# %% [markdown]
# ### Your turn, in Python
#
# This one is optional.

# %%
q9 = tr.exercise("f_in_python", seed=1)
q9


# %%
def my_f(x, y):
    y_hat = tr.fitted_values(x, y)
    y_bar = tr.mean(y)
    SS_M = sum((y_hat_i - y_bar) ** 2 for y_hat_i in y_hat)
    SS_Res = sum((y_i - y_hat_i) ** 2 for y_i, y_hat_i in zip(y, y_hat))
    return (SS_M / 1) / (SS_Res / (len(y) - 2))


q9.check(my_f)

# %% [markdown]
# ## Recap
#
# - $t$ counts how many standard errors the slope is from the sceptic's claim.
# - $p$ is the chance of a $t$ at least that far from 0, *if* she is right. It is not the chance
#   that she is right. It also rests on how chance entered the study: shuffle as the lottery did.
# - Significant means "rare, if there were no slope". Not significant does not mean "no slope".
# - $F = MS_M / MS_{Res}$ is about 1, on average, when there is only noise. A real slope makes it
#   larger. With one predictor, $F = t^2$.
#
# Next: [Lesson 9. Is it large, and how sure?](09_size_and_precision.ipynb)
