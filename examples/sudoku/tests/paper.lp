% A proper puzzle has one solution.
#include "../paper-instance.lp".

%! expect: 1 answer
%! expect: always sudoku(1,1,5), sudoku(5,5,2), sudoku(9,9,9)
