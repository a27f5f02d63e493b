bird(tweety).
penguin(tux).
bird(X) :- penguin(X).
flies(X) :- bird(X), not penguin(X).
