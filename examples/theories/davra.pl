% Davra (Siskind 1992, §4.2), rule for rule as in grammars/davra/davra.ts, and with the same models.

parameter(head, [initial, final]).
parameter(spec, [initial, final]).
unknown(category(_Word), ['N', 'V', 'P', 'NSPEC', 'VSPEC', 'PSPEC']).
unknown(meaning(_Word)).

specifier('N', 'NSPEC').
specifier('V', 'VSPEC').
specifier('P', 'PSPEC').

explain(Words, Meanings) :-
    member(Meaning, Meanings),
    could_mean(Words, Meaning),
    ip(Words, Meaning).

:- table ip/2, xbar/3, specified/3, complement/2.

% IP → NP VP, in the order that the spec parameter gives.
ip(Words, Meaning) :-
    fracture(Meaning, Part, Rest),
    split(spec, Words, Subject, Predicate),
    could_mean(Subject, Part),
    could_mean(Predicate, Rest),
    xp('N', Subject, Part),
    xp('V', Predicate, Rest).

% XP → X̄ | XSPEC X̄. Only a specifier may mean nothing.
xp(X, Words, Meaning) :- xbar(X, Words, Meaning).
xp(X, Words, Meaning) :- Words = [_, _ | _], specified(X, Words, Meaning).

specified(X, Words, Meaning) :-
    split(spec, Words, [Word], Inner),
    specifier(X, Category),
    assume(category(Word), Category),
    fracture_or_none(Meaning, Part, Rest),
    assume(meaning(Word), Part),
    could_mean(Inner, Rest),
    xbar(X, Inner, Rest).

% X̄ → X | X̄ YP, in the order that the head parameter gives.
xbar(X, [Word], Meaning) :-
    assume(category(Word), X),
    assume(meaning(Word), Meaning).
xbar(X, Words, Meaning) :-
    Words = [_, _ | _],
    fracture(Meaning, Part, Rest),
    split(head, Words, Inner, Outer),
    could_mean(Outer, Part),
    could_mean(Inner, Rest),
    xbar(X, Inner, Rest),
    complement(Outer, Part).

complement(Words, Meaning) :- specifier(Y, _), xp(Y, Words, Meaning).
complement(Words, Meaning) :- Words = [_, _ | _], ip(Words, Meaning).

% Near is the part of the words at the side that a parameter gives. Neither part is empty.
split(Parameter, Words, Near, Far) :-
    value_of(Parameter, Side),
    sides(Side, Near, Far, Left, Right),
    Left = [_ | _],
    Right = [_ | _],
    append(Left, Right, Words).

sides(initial, Near, Far, Near, Far).
sides(final, Near, Far, Far, Near).
