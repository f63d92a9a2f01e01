# %% [markdown]
# # 0. Start here
#
# Can one thing about a person, a plant or a penguin tell you another? **Linear regression**
# answers by drawing the best straight line through the data. The idea is simple. This course
# keeps it that way: you move every picture, and you can open every formula until only arithmetic
# is left.
#
# You need to be able to read a scatterplot. You do not need to know Python, or what $\Sigma$
# means.
#
# In the next ten minutes you will run a cell, move a figure, answer a question and save your
# work.

# %% [markdown]
# ## Run a cell
#
# This page is a **notebook**. It is made of **cells**. Some hold text, like this one, and the
# grey ones hold code.
#
# Click the grey cell below. Then hold **Shift** and press **Enter**. That runs it, and moves you
# on to the next cell.

# %%
import teachreg as tr

# %% [markdown]
# Nothing appeared, and that is fine. The cell loaded the course's tools and named them `tr`.
# While a cell is running, the brackets on its left show `[*]`.
#
# Every lesson starts with that cell. **Run the cells in order, from the top.** Until you do, the
# figures are only still pictures.

# %% [markdown]
# ## Move a figure
#
# Run the next cell, then drag a point. Can you make the line slope downhill by moving only one?
#
# With a keyboard, press **Tab** until a point has a ring round it, then use the arrow keys. Hold
# **Shift** for bigger steps. **Reset** puts everything back.

# %%
tr.figure("first_figure")

# %% [markdown]
# If the line followed your point, everything works. If you see only a still picture or an error,
# choose **Kernel ▸ Restart Kernel and Run All Cells** from the menu. The **kernel** is the copy
# of Python that runs your cells.
#
# Many figures hold something back until you press **Reveal**. Always guess first, before you
# scroll on to the explanation. A wrong guess that you have committed to teaches more than a right
# answer that you have only watched.

# %% [markdown]
# ## Open a formula
#
# `tr.show` writes out a formula with your numbers in it. This one finds the mean, or average, of
# three numbers. Do not worry about the symbols yet: lesson 2 explains them.
#
# Run it. Then change a number between the square brackets, and run it again.

# %%
tr.show(tr.mean, [3, 7, 11])

# %% [markdown]
# ## Answer a question
#
# An exercise is two cells. The first shows the question, with hints that open when you click
# them. In the second, replace the dots with your answer and run it. Try a wrong answer too:
# nothing is recorded, and the reply often names the slip.

# %%
q1 = tr.exercise("first_answer", seed=1)
q1

# %%
q1.check(8)

# %% [markdown]
# When the dots are inside quotes, keep the quotes: `q2.check("a")`.

# %%
q2 = tr.exercise("after_a_restart", seed=1)
q2

# %%
q2.check("b")

# %% [markdown]
# ## Keep your work
#
# Press **Ctrl+S** (**Cmd+S** on a Mac) to save.
#
# - **On your own computer**, that is all. Starting the course again never overwrites your
#   notebooks.
# - **On Binder**, the free online service, your files vanish when you close the tab or leave it
#   idle for about ten minutes. Choose **File ▸ Download** before you stop. Next time, drag that
#   file into the file list on the left.
#
# A solved copy of every lesson is in the `solutions` folder.

# %% [markdown]
# ## Recap
#
# - **Shift+Enter** runs a cell. Run them in order.
# - Guess before you press **Reveal**.
# - Replace the dots to answer, and open the hints if you are stuck.
#
# Next: [Lesson 1. A line plus noise](01_line_plus_noise.ipynb)
