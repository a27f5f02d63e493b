#include "../instance.lp".

%! expect: 2 answers
