import type { Experiment } from "./experiment.ts";
export const understandExperiment: Experiment = { files: () => ({}), traces: [], *compare() {} };
