% Plain difference lists, since tau-prolog's translation of grammar rules gives wrong answers.
solve(Size, p(Verb, [Subject, Object|Others])) :-
    findall(Word, (between(1, Size, _), member(Word, [in, the, park])), Tail),
    noun_phrase(Subject, [the, man, saw, a, dog|Tail], S1),
    word(verb, Verb, S1, S2),
    noun_phrase(Object, S2, S3),
    modifiers(Others, S3, []).

noun_phrase(p(Noun, Modifiers), S0, S) :-
    word(determiner, _, S0, S1),
    word(noun, Noun, S1, S2),
    modifiers(Modifiers, S2, S).

modifiers([], S, S).
modifiers([p(Preposition, [Object])|Others], S0, S) :-
    word(preposition, Preposition, S0, S1),
    noun_phrase(Object, S1, S2),
    modifiers(Others, S2, S).

word(Category, Word, [Word|S], S) :- lexicon(Word, Category).

lexicon(the, determiner). lexicon(a, determiner).
lexicon(man, noun). lexicon(dog, noun). lexicon(park, noun).
lexicon(saw, verb).
lexicon(in, preposition).

numbers(p(_, [_, p(_, Modifiers)|Others]), [OnObject, OnVerb]) :-
    length(Modifiers, OnObject),
    length(Others, OnVerb).
