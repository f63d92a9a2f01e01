# %% [markdown]
# # 14. Your own data
#
# You have a file, and a question about it. This page takes you from there to a checked regression
# and a paragraph that you can hand in. There is no code to type.
#
# By the end you will be able to:
#
# - load a file or paste from a spreadsheet, and confirm that it was read properly;
# - fit a model, check it, and open the working for any number in it;
# - download a write-up for Word, and keep the few lines of Python that reproduce it.

# %% [markdown]
# ## Before you start
#
# Your file needs **one row for each case**, and **one column for each variable**, with the names
# in a row above the data. A title, empty rows, a row of totals, semicolons and decimal commas are
# all fine.
#
# Decide two things now, before you see any results: which variable is the outcome, and which are
# the predictors. Lesson 13 showed what happens when you try many and keep the best.
#
# **On Binder, your file goes to a public server.** Do not upload personal or confidential data
# there. On your own computer, it stays on your computer.

# %% [markdown]
# ## The workbench
#
# Run the next cell, and work down its three steps. With no file to hand, choose the penguins.
#
# What you upload or paste is saved in the folder `my_data`. For a file above 9 MB, drag it into the
# file list on the left, run the cell again, and choose it from the menu. Each new file or sheet
# clears your choices. A heading marked ▸ opens further choices, and you can start without any.

# %%
import teachreg as tr

bench = tr.workbench()
bench

# %% [markdown]
# ## Codes for "no answer"
#
# Many surveys write a number such as `-99` where someone gave no answer. Fitted as a real value, it
# can ruin the line. Open *How the file is read*, and type your codes in *Codes for missing*: `-99`
# for every column, or `mood: 9` for one.
#
# The workbench asks about a usual code that lies far from the rest of its column, such as an age
# of `999`. It cannot spot a code that passes for a real value, such as `99` among the ages of
# pensioners, so look yours up.

# %% [markdown]
# ## What to look at, in order
#
# 1. **The preview.** Are the names and the number of rows right? The notes under it say what was
#   left out.
# 2. **Groups.** If numbers stand for groups, such as 1, 2 and 3 for three schools, open *Groups*
#   and tick that column.
# 3. **Plots**, before any numbers. Look for a curve, a fan or a lone case (lessons 9 and 10).
# 4. **Checks.** A ▲ marks what is worth a look.
# 5. **Model.** Say each slope aloud, in its units. Then read its interval, and only then its $p$.
# 6. **Working**, for any number that surprises you.

# %% [markdown]
# ## When you need more
#
# | If | Open |
# |---|---|
# | The plot curves, or fans out | *Logs and curves*, or robust errors under *Errors and weights* |
# | One predictor's slope may depend on another | *Interactions*, then **More** for simple slopes |
# | You want to test what some predictors add | *Blocks* |
# | One case may be driving the result | *Leave out cases*, to see the fit with and without it |
# | You want to predict a new case | **More** |
# | You want the course's figures on your own data | **Live figures** |
# | A question gives summaries, and no data | *Work from a question's numbers* |
# | Your hand answer is not the book's | *Check an answer worked by hand* |
# | Your book writes SSE or RSS | *Symbols* |

# %% [markdown]
# ## Write it up
#
# **Write-up** gives a paragraph and a table in APA style, with the rows left out and any
# concerns. Its buttons download them, with the plots, for Word or as a web page.
#
# Treat it as a first draft. Give your variables readable names under *Short names*, add their
# units, and keep its careful wording: a regression alone does not show cause.
#
# Here is one for the penguins, made with the kind of code that the **Python** button gives you.

# %%
data = tr.dataset("penguins")
model = tr.fit(data, y="body_mass_g", x=["flipper_length_mm", "sex"])
model.report()

# %% [markdown]
# ## Recap
#
# - Choose the variables first. Check the preview, then the plots, then the numbers.
# - Report slopes in their units, with intervals. Say what was left out, and what worried you.
# - Keep the Python lines with your data, so that anyone can get the same result.
#
# It is still a line plus noise, and every number still opens into its sums.
