% # Sudoku with binary variables
%
% After Rasmussen and Weiss: one yes-or-no variable for each cell and digit, and
% four families of sums that must equal 1.

#const dim = 3.
#defined initial/3.

val(1..dim*dim).
pos(X,Y) :- val(X), val(Y).

% A unit is a row, a column or a box.
in(row(X),X,Y) :- pos(X,Y).
in(column(Y),X,Y) :- pos(X,Y).
in(box((X-1)/dim,(Y-1)/dim),X,Y) :- pos(X,Y).
unit(U) :- in(U,_,_).

{ sudoku(X,Y,V) } :- pos(X,Y), val(V).

% Each cell holds exactly one digit, and each unit holds each digit exactly once.
:- pos(X,Y), #count { V : sudoku(X,Y,V) } != 1.
:- unit(U), val(V), #count { X,Y : in(U,X,Y), sudoku(X,Y,V) } != 1.

% The clues are constraints.
:- initial(X,Y,V), not sudoku(X,Y,V).

#show sudoku/3.
