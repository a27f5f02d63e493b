p :- not p.
