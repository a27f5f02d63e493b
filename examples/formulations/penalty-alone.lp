% # Sudoku by a penalty alone
%
% After Rasmussen and Weiss: no constraint on rows, columns or boxes. Every way to
% fill the grid is an answer, and those that cost 0 solve the puzzle.

#const dim = 3.
#defined initial/3.

val(1..dim*dim).
pos(X,Y) :- val(X), val(Y).

% A unit is a row, a column or a box.
in(row(X),X,Y) :- pos(X,Y).
in(column(Y),X,Y) :- pos(X,Y).
in(box((X-1)/dim,(Y-1)/dim),X,Y) :- pos(X,Y).
unit(U) :- in(U,_,_).

% The clues are constants: only the other cells are variables.
sudoku(X,Y,V) :- initial(X,Y,V).
{ sudoku(X,Y,V) : val(V) } = 1 :- pos(X,Y), not initial(X,Y,_).
:- initial(X,Y,V), initial(X,Y,W), V < W.

% Digit V stands N times in unit U.
times(U,V,N) :- unit(U), val(V), N = #count { X,Y : in(U,X,Y), sudoku(X,Y,V) }.

% Each count is charged its distance from 1.
#minimize { |N-1|,U,V : times(U,V,N) }.

#show sudoku/3.
