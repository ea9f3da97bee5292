solve(Regions, Colours) :- length(Colours, Regions), borders(Colours, [], Map), colour(Map).

% Pairs each region's variable with those of its earlier neighbours.
borders([], _, []).
borders([Colour|Colours], Earlier, [Colour-Neighbours|Map]) :-
    neighbours([1, 3, 4], Earlier, Neighbours),
    borders(Colours, [Colour|Earlier], Map).

neighbours([Place|Places], Earlier, [Neighbour|Neighbours]) :-
    nth1(Place, Earlier, Neighbour),
    !,
    neighbours(Places, Earlier, Neighbours).
neighbours(_, _, []).

colour([]).
colour([Colour-Neighbours|Map]) :- between(1, 4, Colour), differs(Neighbours, Colour), colour(Map).

differs([], _).
differs([Other|Others], Colour) :- Other \== Colour, differs(Others, Colour).
