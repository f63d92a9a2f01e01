from lessons.facts import after_guess
from oracles import ols

import teachreg as tr

adults = tr.dataset("health_survey")
pressure = ols("blood_pressure ~ age * sex", adults)
a, male, age, product = pressure.params
men = ols("blood_pressure ~ age", adults[adults.sex == "male"])
low, high = pressure.conf_int().iloc[-1]
_, age_at_0, _, age_by_income = ols("blood_pressure ~ age * income_ratio", adults).params
flat, curved = (
    ols(f"weight_kg ~ height_cm * waist_cm {more}", adults) for more in ("", "+ I(waist_cm**2)")
)

# Ages to predict at, and the confidence level.
GIVEN = {"25", "30", "40", "60", "95%"}
QUOTED = {
    "600": len(adults),
    "20": adults.age.min(),
    "79": adults.age.max(),
    "95.21": a,
    "0.60": age,
    "16.29": male,
    "16": male,
    "111.50": men.params["Intercept"],
    "0.34": men.params["age"],
    "0.26": -product,
    "-0.26": product,
    "125": men.params @ [1, 40],
    "-0.42": low,
    "-0.09": high,
    "0.002": pressure.pvalues.iloc[-1],
    "49.7": adults.age.mean(),
    "125.0": a + age * adults.age.mean(),
    "3.4": (male + product * adults.age.mean(), 16.29 - 0.26 * 49.7),
    "0.707": age_at_0,
    "0.084": -age_by_income,
    "0.46": (age_at_0 + 3 * age_by_income, 0.707 - 0.084 * 3),
    "0.0003": flat.pvalues["height_cm:waist_cm"],
    "0.11": curved.pvalues["height_cm:waist_cm"],
    "63": -male / product,
    "50": after_guess("age_counted_from_fifty").zero,
}
