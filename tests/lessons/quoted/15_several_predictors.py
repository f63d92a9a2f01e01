from oracles import ols

alone, flipper, both = (
    ols(f"body_mass_g ~ {right}", "penguins")
    for right in ("bill_length_mm", "flipper_length_mm", "bill_length_mm + flipper_length_mm")
)
with_species = ols("bill_depth_mm ~ bill_length_mm + species", "penguins")
JOB_WITH_SKILL, TEST_WITH_SPEED = 0.8, 0.9
own_slopes = ols("bill_depth_mm ~ bill_length_mm * species", "penguins")
low, high = own_slopes.conf_int().loc["bill_length_mm:species[T.Chinstrap]"]

QUOTED = {
    "87": alone.params.iloc[1],
    "0.595": alone.rsquared**0.5,
    "0.031": (both.rsquared - flipper.rsquared) ** 0.5,
    "-0.085": ols("bill_depth_mm ~ bill_length_mm", "penguins").params.iloc[1],
    "0.200": with_species.params["bill_length_mm"],
    "5.1": -with_species.params["species[T.Gentoo]"],
    "0.12": JOB_WITH_SKILL**2 * (1 - TEST_WITH_SPEED**2),
    "0.64": JOB_WITH_SKILL**2,
    "16": both.conf_int().loc["bill_length_mm", 1],
    "0.179": own_slopes.params["bill_length_mm"],
    "-0.046": low,
    "0.133": high,
}
