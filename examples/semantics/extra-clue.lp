% One clue too many for instance.lp: row 5 and its last box already have an 8.
initial(5,9,8).
