% Drives a program of bench/classic, under SWI-Prolog or tau-prolog.

:- use_module(library(lists)).
:- dynamic(so_far/2).

exhaust(Size) :- solve(Size, _), fail.
exhaust(_).

% The number of answers, and the sum that classic/checksum.ts computes. It makes no list of the answers,
% since tau-prolog takes minutes over a long one.
tally(Size, _) :-
    assertz(so_far(0, 0)),
    solve(Size, Answer),
    answer_hash(Answer, Hash),
    once(retract(so_far(Count, Sum))),
    NewCount is Count + 1,
    NewSum is (Sum + Hash) mod 1000003,
    assertz(so_far(NewCount, NewSum)),
    fail.
tally(_, [Count, Checksum]) :- so_far(Count, Checksum).

answer_hash(Answer, Hash) :-
    ( current_predicate(numbers/2) -> numbers(Answer, Numbers) ; Numbers = Answer ),
    hash(Numbers, 1, Hash).

hash([], Hash, Hash).
hash([Number|Numbers], SoFar, Hash) :- Next is (SoFar * 1009 + Number) mod 1000003, hash(Numbers, Next, Hash).
