// Verbs. A finite form takes its subject. Any other leaves that to an auxiliary, and names its role in ^subject.
import { withS } from "./nouns.ts";

/** What a subject must be for each form in the present. */
export const subjects = {
  third: "number:singular, person:third",
  plural: "number:plural",
  local: "number:singular, person:local",
  first: "number:singular, person:local.first",
  second: "number:singular, person:local.second",
};

export const subject = (traits: string = ""): string => `entity(!s, ${traits && `${traits}, `}~case:subject)`;
export const object = (mark: string, traits: string = ""): string =>
  `entity(!${mark}, ${traits && `${traits}, `}~case:object)`;

/** What follows a verb, what that adds to its meaning, and what the agent must share with it. */
interface Frame {
  readonly after: string;
  readonly adds: string;
  readonly agent?: string;
  readonly hasPassive?: boolean;
}

const alone: Frame = { after: "", adds: "" };

const patient = (kind: string = ""): Frame => ({
  after: object("a", kind && `is:${kind}`),
  adds: ", entity(=a, role:patient)",
  hasPassive: true,
});

const recipient: Frame = {
  after: `${object("a", "is:being")} ${object("b")}`,
  adds: ", entity(=a, role:goal), entity(=b, role:patient)",
};

const clause = (opening: string): Frame => ({
  after: `${opening} event(!e)`,
  adds: ", event(=e, role:theme)",
});

const report = (opening: string): Frame => ({
  after: `${object("a", "is:being")} ${opening} event(!e)`,
  adds: ", entity(=a, role:goal), event(=e, role:theme)",
});

const infinitive = "event(!e, ^form:to, ^subject:?r)";
const controlled = "event(=e, role:theme, entity(role:?r, id:?x))";

const ownAct: Frame = { after: infinitive, adds: `, ${controlled}`, agent: ", id:?x" };

const othersAct: Frame = {
  after: `${object("a", "is:being")} ${infinitive}`,
  adds: `, entity(=a, role:goal, id:?x), ${controlled}`,
};

/** A class, its frames, and its verbs. An irregular verb gives its past and its participle. */
const verbs: readonly (readonly [kind: string, frames: readonly Frame[], verbs: string])[] = [
  ["move", [alone], "go/went/gone come/came/come run/ran/run swim/swam/swum walk jump climb leave/left/left"],
  ["act", [alone], "sleep/slept/slept sing/sang/sung shout laugh dance play"],
  ["act", [patient("thing.food"), alone], "eat/ate/eaten cook"],
  ["act", [patient("thing")], "break/broke/broken open wash paint burst/burst/burst buy/bought/bought"],
  ["act", [patient("being")], "hurt/hurt/hurt help chase follow"],
  ["act", [patient()], "kick push hit/hit/hit find/found/found"],
  ["mind", [patient()], "see/saw/seen hear/heard/heard like love"],
  ["transfer", [patient("thing"), recipient], "give/gave/given send/sent/sent throw/threw/thrown"],
  ["mind", [clause(""), clause("that")], "think/thought/thought know/knew/known say/said/said"],
  ["mind", [report(""), report("that"), othersAct], "tell/told/told"],
  ["mind", [othersAct], "ask"],
  ["mind", [ownAct, othersAct, patient()], "want"],
  ["mind", [ownAct], "try/tried/tried hope"],
];

function linesOf(kind: string, frame: Frame, forms: string): string[] {
  const [stem, past = stem.replace(/e?$/, "ed"), participle = past] = forms.split("/");
  const ongoing = `${stem.replace(/^([^aeiou]+[aeiou])([mnt])$/, "$1$2$2").replace(/([^e])e$/, "$1")}ing`;
  const { after, adds, agent = "", hasPassive } = frame;
  const finite = (form: string, time: string, traits: string, uses: number): string =>
    `${subject(`is:being${traits && `, ${traits}`}`)} ${form} ${after} => event(is:${kind}, time:${time}, entity(=s, role:agent${agent})${adds}) @ ${uses}`;
  const waiting = (form: string, name: string, uses: number): string =>
    `${form} ${after} => event(is:${kind}, ^form:${name}, ^subject:agent${agent && `, entity(role:agent${agent})`}${adds}) @ ${uses}`;
  return [
    finite(past, "past", "", 20),
    finite(withS(stem), "present", subjects.third, 8),
    finite(stem, "present", subjects.plural, 6),
    finite(stem, "present", subjects.local, 3),
    waiting(stem, "bare", 12),
    waiting(participle, "perfect", 5),
    waiting(ongoing, "ing", 5),
    ...(hasPassive ? [`${participle} => event(is:${kind}, ^form:passive, ^subject:patient) @ 5`] : []),
  ];
}

export const verbSenses = (): string[] => [
  ...verbs.flatMap(([kind, frames, list]) =>
    list
      .split(" ")
      .flatMap((forms) => frames.flatMap((frame) => linesOf(`${kind}.${forms.split("/")[0]}`, frame, forms))),
  ),
  // The bland verb, for an act that has no word of its own.
  ...linesOf("act", patient("thing"), "do/did/done"),
];
