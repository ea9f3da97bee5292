solve(Size, Columns) :- queens(Size, Size, [], Columns).

queens(_, 0, Qs, Qs) :- !.
queens(N, K, Qs, All) :- between(1, N, Q), safe(Q, Qs, 1), J is K - 1, queens(N, J, [Q|Qs], All).

safe(_, [], _).
safe(Q, [C|Cs], D) :- C =\= Q, C =\= Q + D, C =\= Q - D, E is D + 1, safe(Q, Cs, E).
