/**
 * The part of the library that is in Prolog. It comes before tau-prolog's, in which `append/2` reverses its lists
 * and `keysort/2` writes on keys that other terms may share.
 */
export const library = String.raw`
X \= Y :- \+ X = Y.
unify_with_occurs_check(X, X).
subsumes_term(General, Specific) :-
    \+ \+ (term_variables(Specific, Before), General = Specific, term_variables(Before, After), Before == After).

not(Goal) :- \+ Goal.
once(Goal) :- (Goal -> true).
ignore(Goal) :- (Goal -> true ; true).
forall(Case, Test) :- \+ (Case, \+ Test).
ensure(Goal, Reason) :- (Goal -> true ; fail(Reason)).
repeat.
repeat :- repeat.
_ ^ Goal :- Goal.
phrase(Body, Words) :- phrase(Body, Words, []).

findall(Item, Goal, Items) :- findall(Item, Goal, Items, []).
findall(Item, Goal, Items, Tail) :- '$bag'(Bag), \+ (Goal, '$keep'(Bag, Item), fail), '$kept'(Bag, Items, Tail).
bagof(Item, Quantified, Items) :-
    '$free_variable_set'(Item ^ Quantified, Goal, Free),
    findall(Free - Item, Goal, Pairs),
    '$bind_bagof_keys'(Pairs, _),
    keysort(Pairs, Sorted),
    '$groups'(Sorted, Groups),
    member(Free - Items, Groups).
setof(Item, Goal, Set) :- bagof(Item, Goal, Items), sort(Items, Set).
aggregate_all(count, Goal, Count) :- !, findall(x, Goal, Items), length(Items, Count).
aggregate_all(bag(Item), Goal, Items) :- !, findall(Item, Goal, Items).
aggregate_all(set(Item), Goal, Set) :- !, findall(Item, Goal, Items), sort(Items, Set).
aggregate_all(sum(Item), Goal, Sum) :- !, findall(Item, Goal, Items), sum_list(Items, Sum).
aggregate_all(max(Item), Goal, Most) :- !, findall(Item, Goal, Items), max_list(Items, Most).
aggregate_all(min(Item), Goal, Least) :- !, findall(Item, Goal, Items), min_list(Items, Least).
aggregate_all(Kind, _, _) :- throw(error(domain_error(aggregate, Kind), aggregate_all / 3)).
'$groups'([], []).
'$groups'([Key - Item | Pairs], [Key - [Item | Items] | Groups]) :- '$same'(Pairs, Key, Items, Rest), '$groups'(Rest, Groups).
'$same'([Other - Item | Pairs], Key, [Item | Items], Rest) :- Other == Key, !, '$same'(Pairs, Key, Items, Rest).
'$same'(Rest, _, [], Rest).

clause(Head, Body) :- '$clauses'(Head, Entries), member(_ - (Head :- Body), Entries).
retract(Clause) :-
    (Clause = (Head :- Body) -> true ; Head = Clause, Body = true),
    '$clauses'(Head, Entries), member(Serial - (Head :- Body), Entries), '$erase'(Serial - Head).
retractall(Head) :- \+ (retract((Head :- _)), fail).

memberchk(Item, List) :- member(Item, List), !.
selectchk(Item, List, Rest) :- select(Item, List, Rest), !.
select(Old, [Old | Items], New, [New | Items]).
select(Old, [Item | Olds], New, [Item | News]) :- select(Old, Olds, New, News).
append([], []).
append([List | Lists], All) :- append(List, Rest, All), append(Lists, Rest).
flatten(Nested, Flat) :- '$flatten'(Nested, Items, []), Flat = Items.
'$flatten'(Item, [Item | Tail], Tail) :- var(Item), !.
'$flatten'([], Tail, Tail) :- !.
'$flatten'([First | Rest], Items, Tail) :- !, '$flatten'(First, Items, Middle), '$flatten'(Rest, Middle, Tail).
'$flatten'(Item, [Item | Tail], Tail).
delete(List, Item, Rest) :- subtract(List, [Item], Rest).
subtract([], _, []).
subtract([Item | Items], Others, All) :- (\+ member(Item, Others) -> All = [Item | Rest] ; All = Rest), subtract(Items, Others, Rest).
intersection(A, B, Both) :- subtract(A, B, Only), subtract(A, Only, Both).
union(A, B, Either) :- subtract(A, B, Only), append(Only, B, Either).
subset(A, B) :- subtract(A, B, []).
numlist(Low, High, List) :- Low =< High, findall(N, between(Low, High, N), List).
sumlist(List, Sum) :- sum_list(List, Sum).
max_list([First], Most) :- Most is First.
max_list([First, Second | Rest], Most) :- Greater is max(First, Second), max_list([Greater | Rest], Most).
min_list([First], Least) :- Least is First.
min_list([First, Second | Rest], Least) :- Less is min(First, Second), min_list([Less | Rest], Least).
partition(_, [], [], []).
partition(Test, [Item | Items], In, Out) :-
    (call(Test, Item) -> In = [Item | Ins], Out = Outs ; In = Ins, Out = [Item | Outs]), partition(Test, Items, Ins, Outs).
keysort(Pairs, Sorted) :- '$ranked'(Pairs, 0, Ranked), msort(Ranked, InOrder), pairs_values(InOrder, Sorted).
'$ranked'(Pairs, _, _) :- var(Pairs), throw(error(instantiation_error, keysort / 2)).
'$ranked'([], _, []) :- !.
'$ranked'([Key - Value | Pairs], N, [Key - N - (Key - Value) | Ranked]) :- !, M is N + 1, '$ranked'(Pairs, M, Ranked).
'$ranked'(Pairs, _, _) :- throw(error(type_error(pairs, Pairs), keysort / 2)).
pairs_keys_values([], [], []).
pairs_keys_values([Key - Value | Pairs], [Key | Keys], [Value | Values]) :- pairs_keys_values(Pairs, Keys, Values).
pairs_keys(Pairs, Keys) :- pairs_keys_values(Pairs, Keys, _).
pairs_values(Pairs, Values) :- pairs_keys_values(Pairs, _, Values).
atom_number(Atom, Number) :- atom_chars(Atom, Chars), catch(number_chars(Number, Chars), error(syntax_error(_), _), fail).

print(Term) :- writeq(Term).
writeln(Term) :- write(Term), nl.
format(Text) :- format(Text, []).
format(Text, Args) :- atom_chars(Text, Chars), (is_list(Args) -> '$format'(Chars, Args) ; '$format'(Chars, [Args])).
'$format'([], []) :- !.
'$format'(['~', n | Chars], Args) :- !, nl, '$format'(Chars, Args).
'$format'(['~', '~' | Chars], Args) :- !, write('~'), '$format'(Chars, Args).
'$format'(['~', Kind | Chars], [Arg | Args]) :- memberchk(Kind, [w, a, d]), !, write(Arg), '$format'(Chars, Args).
'$format'(['~', Kind | Chars], [Arg | Args]) :- memberchk(Kind, [q, p]), !, writeq(Arg), '$format'(Chars, Args).
'$format'([Char | Chars], Args) :- Char \== '~', !, write(Char), '$format'(Chars, Args).
'$format'(Chars, Args) :- atom_chars(Text, Chars), throw(error(domain_error(format, Text - Args), format / 2)).
`;
