% Every shift costs 1, and each counts, though two fall on one day.
staff(s1,senior,3). staff(j1,junior,3).
dislike((s1;j1),(early;late),1).
#defined leave/2.

%! expect: cost 6
%! expect: 8 answers
