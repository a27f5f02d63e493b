% One clue leaves far too many answers to list.
initial(2,4,7).

% The clue stays, and stands alone in its cell.
%! expect: always sudoku(2,4,7)
%! expect: never sudoku(2,4,1)

% It rules its digit out of its row, its column and its box, and nowhere else.
%! expect: never sudoku(2,9,7)
%! expect: never sudoku(9,4,7)
%! expect: never sudoku(3,6,7)
%! expect: sometimes sudoku(3,7,7)
%! expect: sometimes sudoku(4,6,7)

% Each cell is filled, with a digit from 1 to 9.
%! expect: always sudoku(1,1,_), sudoku(9,9,_)
%! expect: never sudoku(_,_,0)
%! expect: never sudoku(_,_,10)
