% # Sudoku with all-different
%
% After Rasmussen and Weiss: three grids of integer variables. The rows of the
% first are permutations, the columns of the second, and the boxes of the third.
% Constraints make the three grids equal.

#const dim = 3.
#defined initial/3.

val(1..dim*dim).
pos(X,Y) :- val(X), val(Y).
subgrid(X,Y,(X-1)/dim*dim + (Y-1)/dim) :- pos(X,Y).

% An integer variable is a choice of exactly one value.
{ sudoku(X,Y,V) : val(V) } = 1 :- pos(X,Y).
{ by_column(X,Y,V) : val(V) } = 1 :- pos(X,Y).
{ by_box(X,Y,V) : val(V) } = 1 :- pos(X,Y).

% All different: no two cells of a permutation hold the same digit.
:- sudoku(X,Y,V), sudoku(X,Y',V), Y < Y'.
:- by_column(X,Y,V), by_column(X',Y,V), X < X'.
:- by_box(X,Y,V), by_box(X',Y',V), subgrid(X,Y,S), subgrid(X',Y',S), (X,Y) < (X',Y').

% The grids are equal.
:- sudoku(X,Y,V), not by_column(X,Y,V).
:- sudoku(X,Y,V), not by_box(X,Y,V).
:- by_column(X,Y,V), not sudoku(X,Y,V).
:- by_box(X,Y,V), not sudoku(X,Y,V).

% The clues are constraints.
:- initial(X,Y,V), not sudoku(X,Y,V).

#show sudoku/3.
