% Six shifts are needed, and the contracts allow five.
staff(s1,senior,3). staff(j1,junior,2).
#defined leave/2.
#defined dislike/3.

%! expect: no answer
