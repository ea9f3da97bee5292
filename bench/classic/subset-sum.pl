solve(Size, Chosen) :-
    findall(Square, (between(1, Size, I), Root is Size + 1 - I, Square is Root * Root), Squares),
    sum_list(Squares, Total),
    Target is Total // 2,
    subset_sum(Squares, Target, [], Chosen).

subset_sum([], 0, Chosen, Chosen).
subset_sum([Item|Items], Left, SoFar, Chosen) :-
    (   Item =< Left, Less is Left - Item, subset_sum(Items, Less, [Item|SoFar], Chosen)
    ;   subset_sum(Items, Left, SoFar, Chosen)
    ).
