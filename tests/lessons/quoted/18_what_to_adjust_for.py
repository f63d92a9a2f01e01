import pandas as pd
from lessons.facts import before_guess
from oracles import ols

import teachreg as tr

people = tr.dataset("health_survey")
alone, by_age, by_waist = (
    ols(f"blood_pressure ~ exercises{more}", people) for more in ("", " + age", " + age + waist_cm")
)
low, high = by_age.get_robustcov_results("HC3", use_t=True).conf_int()[1]
classes = tr.dataset("class_size").query("class_type != 'regular with aide'")
ages, waists = (
    pd.DataFrame(before_guess(name).people()._asdict())
    for name in ("world_of_ages", "world_of_waists")
)
waist_low, waist_high = by_waist.get_robustcov_results("HC3", use_t=True).conf_int()[1]

QUOTED = {
    "600": len(people),
    "8.0": -alone.params.iloc[1],
    "3.4": -by_age.params.iloc[1],
    "0.7": -high,
    "6.1": -low,
    "2.2": -by_waist.params.iloc[1],
    "9.9": -ols("age ~ exercises", people).params.iloc[1],
    "5.2": tuple(
        ols(f"reading ~ class_type{more}", classes).params.iloc[1] for more in ("", " + free_lunch")
    ),
    "150": len(ages),
    "0.1": -ols("exercise ~ third", ages).params.third,
    "0.6": ols("pressure ~ exercise + third", ages).params.third,
    "0.5": ols("pressure ~ exercise + third", waists).params.third,
    "-0.5": -waist_high,
    "4.9": -waist_low,
}
