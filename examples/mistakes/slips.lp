% A colouring with two slips that "gringo-lite check" finds.

node(1..3). edge(1,2). edge(2,3).

{ colour(X,red); colour(X,blue) } = 1 :- node(X).
:- edge(X,Y), colour(X,C), colour(Y,C1).
:- colour(1,bleu).

#show colour/2.
