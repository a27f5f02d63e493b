% # Sudoku by counting
%
% After Rasmussen and Weiss: one integer variable for each cell, and each digit at
% least once in each unit. Nothing forbids a repeat, but a unit has no room for one.

#const dim = 3.
#defined initial/3.

val(1..dim*dim).
pos(X,Y) :- val(X), val(Y).

% A unit is a row, a column or a box.
in(row(X),X,Y) :- pos(X,Y).
in(column(Y),X,Y) :- pos(X,Y).
in(box((X-1)/dim,(Y-1)/dim),X,Y) :- pos(X,Y).
unit(U) :- in(U,_,_).

% An integer variable is a choice of exactly one value.
{ sudoku(X,Y,V) : val(V) } = 1 :- pos(X,Y).

% No digit is missing from a unit.
:- unit(U), val(V), #count { X,Y : in(U,X,Y), sudoku(X,Y,V) } < 1.

% The clues are constraints.
:- initial(X,Y,V), not sudoku(X,Y,V).

#show sudoku/3.
