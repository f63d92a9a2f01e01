# One of the three numbers that are averaged.
GIVEN = {"11"}
QUOTED = {"2.5": 5 / 2}
