solve(Base, [S, E, N, D, M, O, R, Y]) :-
    Top is Base - 1,
    findall(Digit, between(0, Top, Digit), Digits),
    select(D, Digits, AfterD), select(E, AfterD, AfterE), select(Y, AfterE, AfterY),
    First is D + E, First mod Base =:= Y,
    select(N, AfterY, AfterN), select(R, AfterN, AfterR),
    Second is N + R + First // Base, Second mod Base =:= E,
    select(O, AfterR, AfterO),
    Third is E + O + Second // Base, Third mod Base =:= N,
    select(M, AfterO, AfterM), M > 0,
    member(S, AfterM), S > 0,
    S + M + Third // Base =:= M * Base + O.
