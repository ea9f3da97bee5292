solve(Size, Order) :-
    findall(Item, (between(1, Size, I), Item is Size + 1 - I), Items),
    permutation(Items, Order),
    Order = [First|Rest],
    ascending(Rest, First).

ascending([], _).
ascending([Item|Items], Previous) :- Previous =< Item, ascending(Items, Item).
