import numpy as np
from lessons.facts import after_guess, before_guess
from oracles import ols

import teachreg as tr
from teachreg.scenes.kit import Points

smoking = tr.dataset("smoking")
fit = ols("life_expectancy ~ cigarettes", smoking)
economy = (
    tr.dataset("us_macro").eval("when = year + (quarter - 1) / 4").set_index("when", drop=False)
)
sixties = ols("unemployment ~ when", economy.query("1961 <= year <= 1969"))
SMOKED, SCORE = 24, 84
whole_class, top = before_guess("top_twenty_again").scores()
MEAN, SD, R = (
    np.mean(whole_class.x),
    np.std(whole_class.x, ddof=1),
    np.corrcoef(whole_class.x, whole_class.y)[0, 1],
)


def years_drawn(state):
    """The year of each point in the figure's first plot, in order."""
    marks = [
        mark for mark in state.scene().panels[0].marks if isinstance(mark, Points) and not mark.drag
    ]
    return np.sort(np.floor(np.concatenate([np.ravel(mark.x) for mark in marks])))


unemployment = years_drawn(before_guess("unemployment_in_1983"))
spending = years_drawn(before_guess("first_quarter_of_2008"))

# Values of x to predict at, and the end of a slider.
GIVEN = {"24", "140", "84", "1983", "0%"}
QUOTED = {
    "70.6": fit.params @ [1, SMOKED],
    "48": smoking.cigarettes.max(),
    "-0.95": -(sixties.rsquared**0.5),
    "-2.3%": sixties.params @ [1, 1983],
    "9,350": economy.consumption[2008.0],
    "72": MEAN + R * (SCORE - MEAN),
    "185": len(tr.dataset("countries")),
    "4.2%": economy.unemployment[1970.0],
    "1.3": economy.unemployment[1970.0] - sixties.params @ [1, 1970],
    "1960": unemployment[0] // 10 * 10,
    "1969": unemployment[-1],
    "1970": years_drawn(tr.figure("ring_the_alarm", series="unemployment", quarters=1).state)[-1],
    "2002": spending[0],
    "2007": spending[-1],
    "2008": years_drawn(after_guess("first_quarter_of_2008"))[-1],
    "200": len(whole_class.x),
    "20": len(top.x),
    "60": (MEAN, np.mean(whole_class.y)),
    "12": (SD, np.std(whole_class.y, ddof=1)),
    "0.5": R,
}
