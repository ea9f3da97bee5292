% case(Goal, Template, Answers): each goal's answers, as SWI-Prolog 9 gives them too.

t(1). t(2). t(3).
first(X) :- t(X), !.
either(X) :- (t(X), X > 1, ! ; X = none).
either(last).
inner(X) :- (t(X), ! -> true ; X = none).
inner(last).
branch(X) :- t(X), (X > 1 -> ! ; true).
branch(last).
opaque(X) :- call((t(X), !)).
opaque(last).
age(ann, 3). age(bob, 5). age(cat, 3).
count(0) :- !.
count(N) :- M is N - 1, count(M).
kind(a, 1). kind(_, 2). kind(b, 3). kind(7, 4). kind(a(x), 5).
last(mine, mine).
nth(_, _, _, _, hijacked).

s --> [a], u.
u --> [b].
optional --> ([a] ; []), [b].
barred --> [a] | [b].
choice(X) --> ([a] -> {X = yes} ; {X = no}), rest.
rest --> [] ; [_], rest.
peek(X), [X] --> [X].
unless --> \+ [a], [_].
greedy([X | Xs]) --> [X], !, greedy(Xs).
greedy([]) --> [].
twice(G) --> G, call(G).
digit(D) --> [D], {integer(D)}.

:- op(700, xfx, ===>).
rule(s ===> [np, vp]).

:- dynamic fact/1, empty/0.
:- assertz(fact(1)), assertz(fact(2)), asserta(fact(0)), assertz((fact(X) :- t(X), X > 2)).
:- forall(fact(X), (Y is X + 10, assertz(fact(Y)))).
:- retract(fact(1)), retract(fact(12)), assertz(gone(1)), assertz(gone(2)), retractall(gone(_)).

:- table path/2, sum//1.
edge(a, b). edge(b, c). edge(c, a).
path(X, Y) :- path(X, Z), edge(Z, Y).
path(X, Y) :- edge(X, Y).
sum(N) --> sum(A), [+], digit(B), {N is A + B}.
sum(N) --> digit(N).

case(f(X, Y, Z, X, X) = f(Y, Z, a, _, b), x, []).
case(f(X, Y, Z, W) = f(Y, Z, W, a), X, [a]).
case(1 = 1.0, x, []).
case(unify_with_occurs_check(X, f(X)), x, []).
case(first(X), X, [1]).
case(either(X), X, [2]).
case(inner(X), X, [1, last]).
case(branch(X), X, [1, 2]).
case(opaque(X), X, [1, last]).
case((t(X), \+ X = 2), X, [1, 3]).
case((\+ \+ X = 1, var(X)), x, [x]).
case((t(X) *-> true ; X = none), X, [1, 2, 3]).
case((fail *-> X = some ; X = none), X, [none]).
case((G = t(X), G), X, [1, 2, 3]).
case((once(t(X)), ignore(fail)), X, [1]).
case(forall(t(X), X < 3), x, []).
case(kind(a, N), N, [1, 2]).
case(kind(b, N), N, [2, 3]).
case(kind(7, N), N, [2, 4]).
case(kind(c, N), N, [2]).
case(count(50000), x, [x]).
case(findall(X - Ys, (t(X), findall(Y, (t(Y), Y < X), Ys)), L), L, [[1 - [], 2 - [1], 3 - [1, 2]]]).
case(bagof(P, age(P, A), L), A - L, [3 - [ann, cat], 5 - [bob]]).
case(setof(A, P ^ age(P, A), L), L, [[3, 5]]).
case(bagof(X, fail, L), L, []).
case(aggregate_all(max(A), age(_, A), M), M, [5]).
case(catch((t(X), X > 1, throw(found(X))), found(Y), true), Y, [2]).
case(catch(t(X), _, true), X, [1, 2, 3]).
case(catch(catch(throw(a), b, X = inner), a, X = outer), X, [outer]).
case(catch((catch(true, _, X = inner), throw(a)), a, X = outer), X, [outer]).
case(catch(_ is 1 / 0, error(E, _), true), E, [evaluation_error(zero_divisor)]).
case(catch(missing(1), error(E, _), true), E, [existence_error(procedure, missing / 1)]).
case(catch(atom_length(_, _), error(E, _), true), E, [instantiation_error]).
case(catch(call(1), error(type_error(T, _), _), true), T, [callable]).
case(phrase(s, [a, b]), x, [x]).
case(phrase(s, [a, c]), x, []).
case(phrase(optional, L), L, [[a, b], [b]]).
case(phrase(barred, L), L, [[a], [b]]).
case(phrase([a], [a, c], R), R, [[c]]).
case(phrase([a, b], [a, c]), x, []).
case(phrase(([a], ([b] ; [c])), L), L, [[a, b], [a, c]]).
case((G = [a], phrase((G, G), L)), G - L, [[a] - [a, a]]).
case(phrase(choice(X), [a, b]), X, [yes]).
case(phrase(choice(X), [b]), X, [no]).
case(phrase(peek(X), [a, b], R), X - R, [a - [a, b]]).
case((member(W, [a, b]), phrase(unless, [W])), W, [b]).
case(phrase(greedy(X), [a, b], R), X - R, [[a, b] - []]).
case(phrase(twice(u), L), L, [[b, b]]).
case(phrase(sum(N), [1, +, 2, +, 3]), N, [6]).
case(setof(Y, path(a, Y), L), L, [[a, b, c]]).
case(rule(X ===> _), X, [s]).
case(fact(X), X, [0, 2, 3, 10, 11, 13]).
case((empty ; gone(_)), x, []).
case((clause(fact(_), B), B \== true, functor(B, _, N)), N, [2]).
case(last(X, X), X, [mine]).
case(nth1(2, [a, b, c], X), X, [b]).
case(append(X, Y, [a, b]), X - Y, [[] - [a, b], [a] - [b], [a, b] - []]).
case(append([[a], [b, c], [d]], L), L, [[a, b, c, d]]).
case((length(L, 2), L = [a, b]), L, [[a, b]]).
case((length(L, N), N > 1, !, maplist(=(z), L)), L, [[z, z]]).
case((length([a | T], 3), length(T, N)), N, [2]).
case(foldl(append, [[a], [b]], [], L), L, [[b, a]]).
case(include(integer, [a, 1, b, 2], L), L, [[1, 2]]).
case(partition(integer, [a, 1], A, B), A - B, [[1] - [a]]).
case(msort([c, 1, f(x), a, c], L), L, [[1, a, c, c, f(x)]]).
case(sort([c, constructor, '__proto__', c], L), L, [['__proto__', c, constructor]]).
case(keysort([b - 1, a - 2, b - 0], L), L, [[a - 2, b - 1, b - 0]]).
case((reverse([a, X], L), X = b), L, [[b, a]]).
case(list_to_set([b, a, b], L), L, [[b, a]]).
case(flatten([a, [b, [], [c]]], L), L, [[a, b, c]]).
case((subtract([a, b, c], [b], A), intersection([a, b], [b, c], B), union([a, b], [b, c], C)), A/B/C, [[a, c]/[b]/[a, b, c]]).
case(delete([a, b, a], a, L), L, [[b]]).
case((numlist(1, 4, L), sum_list(L, S), max_list(L, A), min_list(L, B)), S/A/B, [10/4/1]).
case(select(b, [a, b], x, L), L, [[a, x]]).
case(between(1, 3, X), X, [1, 2, 3]).
case(X is 7 // 2 + 7 mod 2 - 2 * -1, X, [6]).
case(X is 10 - 3 - 2, X, [5]).
case(atom_concat(X, ed, walked), X, [walk]).
case(atom_concat(X, Y, ab), X - Y, ['' - ab, a - b, ab - '']).
case(sub_atom(walked, _, 2, 0, S), S, [ed]).
case(atom_chars(X, ['é', t]), X, ['ét']).
case(atomic_list_concat([a, 1, b], '-', X), X, ['a-1-b']).
case((member(A, ['12', x]), atom_number(A, N)), N, [12]).
case((functor(T, f, 2), T = f(a, B), B = b), T, [f(a, b)]).
case((T =.. [f, X], X = a, arg(1, T, A)), A, [a]).
case((copy_term(f(X, X, _), f(a, B, C)), var(X), var(C)), B, [a]).
case((term_variables(f(X, Y, X), L), X = a, Y = b), L, [[a, b]]).
case((T = f(X, _, X), numbervars(T, 0, _)), T, [f('$VAR'(0), '$VAR'(1), '$VAR'(0))]).
case((subsumes_term(f(_), f(a)), \+ subsumes_term(f(a), f(_)), f(X, X) =@= f(Y, Y), X \== Y), x, [x]).
case((compare(O, 1, a), a @< b), O, [<]).
