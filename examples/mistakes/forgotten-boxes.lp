% A Sudoku that forgets the boxes. No rule of it is wrong, so it takes
% "gringo-lite compare" with a correct encoding to see what is missing.

#const dim = 3.
#defined initial/3.

val(1..dim*dim).

1 { sudoku(X,Y,V) : val(V) } 1 :- val(X), val(Y).
sudoku(X,Y,V) :- initial(X,Y,V).

:- sudoku(X,Y,V), sudoku(X',Y,V), X != X'.
:- sudoku(X,Y,V), sudoku(X,Y',V), Y != Y'.

#show sudoku/3.
