from oracles import ols

import teachreg as tr

people = tr.dataset("health_survey")
alone, by_age, by_waist = (
    ols(f"blood_pressure ~ exercises{more}", people) for more in ("", " + age", " + age + waist_cm")
)
low, high = by_age.get_robustcov_results("HC3", use_t=True).conf_int()[1]
classes = tr.dataset("class_size").query("class_type != 'regular with aide'")
SIMULATED, HOURS_A_YEAR, MMHG_A_YEAR, MMHG_A_CM = 150, 0.1, 0.6, 0.5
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
    "21": 21,  # A subscript: predictor 2 on predictor 1.
    "150": SIMULATED,
    "0.1": HOURS_A_YEAR,
    "0.6": MMHG_A_YEAR,
    "0.5": MMHG_A_CM,
    "-0.5": -waist_high,
    "4.9": -waist_low,
}
