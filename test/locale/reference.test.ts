// docs/messages.md is made from the messages. After changing one: npx vitest run test/locale/reference -u

import { expect, test } from "vitest";
import { ENGLISH } from "../../src/locale/languages.ts";

const inYaml = (message): string =>
  typeof message === "string"
    ? JSON.stringify(message)
    : Object.entries(message)
        .map(([form, text]) => `\n    ${form}: ${JSON.stringify(text)}`)
        .join("");

const WORDS = Object.entries(ENGLISH.messages)
  .map(([name, message]) => `  ${name}: ${inYaml(message)}`.replace(" \n", "\n"))
  .join("\n");

const PAGE = `# Every message

This page is made from Halfstep's English. Copy any lines into a game file, and [change the text](languages.md#your-own-words).
In the messages of a page, bold marks a link.

\`\`\`yml
words:
${WORDS}
\`\`\`
`;

test("the reference page has every message", async () => {
  await expect(PAGE).toMatchFileSnapshot("../../docs/messages.md");
});
