% A house is h(Colour, Owner, Pet, Drink, Smoke).
solve(Times, Street) :-
    between(1, Times, _),
    Street = [_, _, _, _, _],
    member(h(red, english, _, _, _), Street),
    member(h(_, spanish, dog, _, _), Street),
    member(h(green, _, _, coffee, _), Street),
    member(h(_, ukrainian, _, tea, _), Street),
    left_of(h(ivory, _, _, _, _), h(green, _, _, _, _), Street),
    member(h(_, _, snails, _, winstons), Street),
    member(h(yellow, _, _, _, kools), Street),
    Street = [_, _, h(_, _, _, milk, _), _, _],
    Street = [h(_, norwegian, _, _, _)|_],
    next_to(h(_, _, _, _, chesterfields), h(_, _, fox, _, _), Street),
    next_to(h(_, _, _, _, kools), h(_, _, horse, _, _), Street),
    member(h(_, _, _, juice, luckies), Street),
    member(h(_, japanese, _, _, parliaments), Street),
    next_to(h(_, norwegian, _, _, _), h(blue, _, _, _, _), Street),
    member(h(_, _, zebra, _, _), Street),
    member(h(_, _, _, water, _), Street).

left_of(A, B, [A, B|_]).
left_of(A, B, [_|Houses]) :- left_of(A, B, Houses).

next_to(A, B, Street) :- left_of(A, B, Street).
next_to(A, B, Street) :- left_of(B, A, Street).

numbers(Street, [Zebra, Water]) :-
    nth0(Zebra, Street, h(_, _, zebra, _, _)),
    nth0(Water, Street, h(_, _, _, water, _)).
