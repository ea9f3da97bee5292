// The shell of a page that needs nothing outside itself, and templates that escape whatever is put in them.
import { createHash } from "node:crypto";
import { packaged } from "../packaged.ts";
import { printable } from "../printable.ts";

/** Text that is HTML already. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

/** What a template takes. Strings are text; `false` and `undefined` are nothing. */
export type Content = Markup | string | number | false | undefined | readonly Content[];

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(sourceOf).join("");
  if (content === false || content === undefined) return "";
  return String(content)
    .replace(/[^\n]+/g, printable)
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template whose values are escaped. One that is an attribute's value must stand in quotes. */
export function html(parts: TemplateStringsArray, ...values: readonly Content[]): Markup {
  return new Markup(
    parts.map((part, index) => part.replace(/\n\s*/g, "\n") + sourceOf(values[index])).join(""),
  );
}

/** A table with a row of headings. The columns whose indexes are `numeric` are set to the right. */
export function tableOf(
  headings: readonly Content[],
  rows: readonly (readonly Content[])[],
  numeric: readonly number[] = [],
): Markup {
  const kind = (column: number): Content => numeric.includes(column) && html`class="number"`;
  const head = headings.map((heading, column) => html`<th scope="col" ${kind(column)}>${heading}</th>`);
  const cell = (content: Content, column: number): Markup => html`<td ${kind(column)}>${content}</td>`;
  // prettier-ignore
  return html`<div class="scroll" tabindex="0"><table>
    <thead><tr>${head}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${row.map(cell)}</tr>`)}</tbody>
  </table></div>`;
}

export interface Page {
  readonly title: string;
  /** A line under the title. */
  readonly summary?: Content;
  /** page.css styles `section.card`, `.columns`, `.note`, `.good` and `.bad`, among others. */
  readonly body: Content;
  /** More CSS, and a module to run. They are ambling's own, never a user's text. */
  readonly style?: string;
  readonly script?: string;
}

/** The text of a page. Its policy lets the browser fetch nothing, and run no script but the page's own. */
export function page({ title, summary, body, style = "", script }: Page): string {
  const allowed =
    script === undefined ? "'none'" : `'sha256-${createHash("sha256").update(script).digest("base64")}'`;
  const policy = `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src ${allowed}`;
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${policy}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <link rel="icon" href="data:," />
        <title>${title}</title>
        ${new Markup(`<style>${packaged("cli/html/page.css")}${style}</style>`)}
      </head>
      <body>
        <header>
          <h1>${title}</h1>
          ${summary !== undefined && html`<p>${summary}</p>`}
        </header>
        <main>${body}</main>
        ${script !== undefined && new Markup(`<script type="module">${script}</script>`)}
      </body>
    </html> `.source;
}
