% # Sudoku
%
% Fill a grid with digits so that no row, column or box holds one twice. The
% model is that of the Sudoku example in Potassco's mkdoclingo.

% ## The board
%
% A box is `dim` cells wide, and the grid `dim` boxes.

#const dim = 3.

%*
#val(V).
A digit. The digits also number the rows and the columns.
#parameters
- V: the digit
*%
val(1..dim*dim).

%*
#pos(X,Y).
A cell of the grid.
#parameters
- X: its row
- Y: its column
*%
pos(X,Y) :- val(X), val(Y).

%*
#subgrid(X,Y,S).
The box that a cell lies in.
#parameters
- X: the cell's row
- Y: the cell's column
- S: the box, counted from 0 in reading order
*%
subgrid(X,Y,(X-1)/dim*dim + (Y-1)/dim) :- pos(X,Y).

% ## Guess
%
% Each cell gets one digit, and a cell with a clue gets that one.

%*
#sudoku(X,Y,V).
The digit that an answer writes in a cell.
#parameters
- X: the cell's row
- Y: the cell's column
- V: the digit
*%
%! means sudoku(X,Y,V): row {X}, column {Y} holds {V}
%! means: row {X}, column {Y} holds exactly one digit
1 { sudoku(X,Y,V) : val(V) } 1 :- pos(X,Y).

%*
#initial(X,Y,V).
A clue: a digit that the puzzle prints in a cell.
#parameters
- X: the cell's row
- Y: the cell's column
- V: the digit
*%
%! means initial(X,Y,V): the clue in row {X}, column {Y} is {V}
%! means: a cell with a clue holds that digit
sudoku(X,Y,V) :- initial(X,Y,V).

% ## Constraints
%
% No digit stands twice in a column, in a row, or in a box.

%! means: column {Y} holds at most one {V}
:- sudoku(X,Y,V), sudoku(X',Y,V), X != X'.
%! means: row {X} holds at most one {V}
:- sudoku(X,Y,V), sudoku(X,Y',V), Y != Y'.
%! means: box {S+1} holds at most one {V}
:- sudoku(X,Y,V), sudoku(X',Y',V), subgrid(X,Y,S), subgrid(X',Y',S), (X,Y) != (X',Y').

% ## Output

#show sudoku/3.
