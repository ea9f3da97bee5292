// What the compiler knows of functions whose source it does not see.

const words = (text: string): ReadonlySet<string> => new Set(text.trim().split(/\s+/));

/** Ambling's operators that answer once at most. */
export const deterministic = words(
  "ensure fail cost assume couldBe couldMean unify differ fresh resolve not once allValues",
);

/** All of ambling's functions that make programs. */
export const programMakers = new Set([
  ...deterministic,
  ...words(`between oneOf either all map subsets permutations splits valueOf guess
    split link fracture fractureOrNone submeaning splitWithin wordIn divide divideOrNone mayMean means
    givenValue givenWords followed utterancesOf recall likeliest`),
]);

/** Those whose answer is a new array each time. */
export const arrayMakers = words("all allValues map subsets permutations splits");

/** Ambling's functions that give a value that cannot change, and those that give one that changes as it is read. */
export const constantMakers = words("between valueOf constant variable readMeaning unknown isVariable");
export const stateful = words("search analysesOf synthesize");

/** JavaScript's functions that change nothing, by whether they give an object. */
export const scalarGlobals =
  /^(Math\.\w+|Number(\.\w+)?|String(\.\w+)?|Boolean|BigInt|parseInt|parseFloat|isNaN|isFinite|Array\.isArray|Object\.(is|hasOwn)|JSON\.stringify|console\.\w+)$/;
export const allocatingGlobals =
  /^(Array(\.from|\.of)?|Map|Set|\w*Error|(Big)?(Ui|I)nt\d+Array|Float\d+Array|Object\.(keys|values|entries|fromEntries)|JSON\.parse|structuredClone)$/;

/** Methods of arrays, strings, sets, maps and spans that change nothing, by what they give. */
export const scalarMethods =
  words(`includes indexOf lastIndexOf findIndex findLastIndex some every has join forEach
  startsWith endsWith charAt charCodeAt codePointAt localeCompare normalize padStart padEnd repeat replace replaceAll
  substring toLowerCase toUpperCase trim trimStart trimEnd toString toFixed test search equals`);
export const itemMethods = words("at find findLast get");
export const copyingMethods = words(
  "slice filter concat map flat flatMap with toSorted toReversed toSpliced split match exec",
);
export const otherMethods = words("reduce reduceRight cut halves");
export const iteratorMethods = words("keys values entries matchAll");

export const changingMethods = words(
  "push pop shift unshift splice sort reverse fill copyWithin add set delete clear next",
);
export const changingGlobals = /^(Object|Reflect)\.(assign|set|de(fine|lete)Propert(y|ies)|setPrototypeOf)$/;

/** JavaScript's objects that change in ways that no list of methods covers. */
export const statefulGlobals = /^(Date|Proxy|RegExp)$/;

/** The collections of the package `immutable`, the methods that give a changed copy of one, and its lazy kinds. */
export const persistentMakers = /^(List|Stack|(Ordered)?(Map|Set))(\.of)?$/;
export const persistentMethods = words("push add set delete");
export const lazyNames = /^(\w*Seq|Range|Repeat)$/;

/** The place among its arguments of the function that a method calls before it returns. */
export const callbackPlaces: ReadonlyMap<string, number> = new Map([
  ...Array.from(
    words(
      "some every forEach find findLast findIndex findLastIndex filter map flatMap reduce reduceRight sort toSorted",
    ),
    (name) => [name, 0] as const,
  ),
  ["from", 1],
  ["replace", 1],
  ["replaceAll", 1],
]);
