import { type Model, printModel } from "../../engine/unknowns/model.ts";
import { printable } from "../printable.ts";

/** Each proposition as `category(to) = V`. */
export function statements(model: Model): string[] {
  return Object.entries(printModel(model)).map(([name, value]) => `${name} = ${value || '""'}`);
}

/** A sentence, and a list under it. */
export function paragraph(heading: string, items: readonly string[] = []): string {
  return `${[heading, ...items.map((item) => `  ${item}`)].map(printable).join("\n")}\n`;
}
