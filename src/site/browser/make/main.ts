import type { Diagnostic } from "../../../base/diagnostic.ts";
import { Mistake, unlessRefused } from "../../../base/mistake.ts";
import { GameEditor } from "../../../document/edit.ts";
import { afterPause, copy, download, find, make, reportOf } from "../dom.ts";
import { offerFigure } from "../figure-download.ts";
import type { MakerChoices } from "../worker.ts";
import { WorkerClient } from "../worker-client.ts";
import { onPaperChange, paperChoices, showPaperChoices } from "./choices.ts";
import { onStoredElsewhere } from "./drafts.ts";
import { textOfFile } from "./file.ts";
import { Library } from "./library.ts";
import { draftIn, LINK_START, linkTo } from "./links.ts";
import type { Outline } from "./outline.ts";
import { onAddition, showPanels } from "./panels.ts";
import { PartyForm } from "./party.ts";
import { clearPages, showPages, showStatus } from "./preview.ts";
import { showDiagnostics, source } from "./source.ts";

const [library, worker] = [new Library(), new WorkerClient()];
const notice = find("#notice");
const partyFields = find<HTMLFieldSetElement>("#party-fields");
const panelFields = find<HTMLFieldSetElement>("#panel-fields");
const figures = find<HTMLSelectElement>("#figure");
const themes = find<HTMLSelectElement>("#theme");

let outline: Outline | undefined;
/** Whether the last change came from the party's fields. */
let partyChanged = false;
let latest = 0;

const choices = (): MakerChoices => ({
  ...paperChoices(),
  omitted: library.draft.omitted,
  game: library.id,
});
const refreshSoon = afterPause(refresh);

function save(change: Parameters<Library["save"]>[0] = {}): void {
  latest += 1;
  find("#link").hidden = true;
  if (!library.save({ text: source.value, choices: paperChoices(), ...change })) {
    notice.textContent = "This browser is not keeping your work. Save the file before you leave.";
  }
  showStatus("Laying out…");
  refreshSoon();
}

function edit(change: (editor: GameEditor) => void): void {
  const editor = new GameEditor(source.value);
  change(editor);
  source.value = `${editor}`;
  save();
}

const editScreen = (change: (editor: GameEditor) => void): void =>
  edit((editor) => change(editor.spellOut(outline?.panels ?? [])));

const party = new PartyForm((members) => {
  partyChanged = true;
  edit((editor) => editor.setParty(members));
});

/** The party's fields need only readable YAML, so that a mistake in them can be mended in them. */
function readText(): void {
  const editor = unlessRefused(() => new GameEditor(source.value));
  party.show(editor?.party ?? [], "Skill");
  partyChanged = false;
  partyFields.disabled = !editor;
  themes.disabled = true;
  // Until the text has been checked, the list of panels may not match it.
  panelFields.disabled = true;
}

function showPartyProblem(errors: readonly Diagnostic[]): void {
  const [first, last] = (
    unlessRefused(() => new GameEditor(source.value).partyRange) ?? [0, 0]
  ).map((offset) => source.value.slice(0, offset).trimEnd().split("\n").length);
  const own = errors.filter(
    ({ place }) => place && first && last && first <= place.line && place.line <= last,
  );
  find("#party-problem").textContent = own.map(({ message }) => message).join("\n");
}

function drawPanels(): void {
  const panels = outline?.panels ?? [];
  const inFileAt = (place: number): Outline["panels"][number] | undefined =>
    panels.find(({ index }) => index === place);
  showPanels(panels, library.draft.omitted, {
    include(index, included) {
      const others = library.draft.omitted.filter((each) => each !== index);
      // Writing an automatic screen out would change it, so the draft keeps what that leaves off.
      const inFile = new GameEditor(source.value).has("screen");
      if (inFile) editScreen((editor) => editor.setHidden(index, !included));
      save({ omitted: included || inFile ? others : [...others, index] });
      Object.assign(inFileAt(index) ?? {}, { hidden: inFile && !included });
    },
    remove(panel, item) {
      const emptied = inFileAt(panel)?.count === 1;
      editScreen((editor) => editor.remove(panel, item));
      const { omitted } = library.draft;
      if (emptied)
        save({
          omitted: omitted
            .filter((index) => index !== panel)
            .map((index) => index - Number(index > panel)),
        });
      panelFields.disabled = true;
      find("#add-character").focus();
    },
    move(from, to) {
      editScreen((editor) => editor.movePanel(from, to));
      const passed = (index: number): boolean => (index - from) * (index - to) <= 0;
      const moved = (index: number): number =>
        index === from ? to : index + (passed(index) ? Math.sign(from - to) : 0);
      save({ omitted: library.draft.omitted.map(moved) });
      for (const panel of panels) panel.index = moved(panel.index);
      panels.sort((a, b) => a.index - b.index);
      drawPanels();
    },
  });
}

async function refresh(): Promise<void> {
  const turn = ++latest;
  const text = source.value;
  let checked = false;
  try {
    const found = await worker.run((jobs) => jobs.outline(text, library.id));
    if (turn !== latest) return;
    [outline, checked] = [found, true];
    if (partyChanged && found.unshownParty)
      return editScreen((editor) => editor.show(found.unshownParty, "The party’s odds"));
    library.rename(found.name);
    if (found.print) showPaperChoices({ ...paperChoices(), ...found.print });
    panelFields.disabled = false;
    Object.assign(themes, { value: found.theme.name, disabled: found.theme.fixed });
    showDiagnostics(found.warnings);
    showPartyProblem([]);
    drawPanels();
    const chosen = figures.value;
    figures.replaceChildren(
      ...found.figures.map(({ id, title }) =>
        make("option", { value: id, selected: id === chosen }, title),
      ),
    );
    const cards = find<HTMLSelectElement>("#shown").value === "cards";
    const preview = await worker.run((jobs) => jobs.preview(text, choices(), cards));
    if (turn === latest) showPages(preview);
  } catch (error) {
    if (turn !== latest) return;
    if (!checked && error instanceof Mistake) {
      showDiagnostics(error.diagnostics);
      showPartyProblem(error.diagnostics);
    }
    showStatus(reportOf(error).split("\n\n")[0] ?? "", true);
  }
}

function load(): void {
  source.value = library.draft.text;
  showPaperChoices(library.draft.choices);
  outline = undefined;
  readText();
  drawPanels();
  clearPages();
  showStatus("Laying out…");
  refresh();
}

/** Shows whatever goes wrong where the user is sure to see it. */
async function attempt(work: () => Promise<void>): Promise<void> {
  notice.textContent = "";
  await work().catch((error) => {
    notice.textContent = reportOf(error);
    notice.scrollIntoView({ block: "nearest" });
  });
}

async function followLink(): Promise<void> {
  const { hash, pathname } = location;
  if (!hash.startsWith(LINK_START)) return;
  history.replaceState(null, "", pathname);
  library.adopt(await draftIn(hash));
  load();
}

source.oninput = () => {
  readText();
  save();
};
onPaperChange((name) => {
  // In the file, the choices go wherever it does. One that cannot be read stays as it was typed.
  const editor = name === "card" ? undefined : unlessRefused(() => new GameEditor(source.value));
  const { card: _, ...all } = paperChoices();
  const changed = editor?.has("print") ? { [name]: paperChoices()[name] } : all;
  if (editor) source.value = `${editor.setPrint(changed)}`;
  save();
});
onAddition(() => source.value.match(/table-\d+/g) ?? [], editScreen);
onStoredElsewhere((id) => {
  library.reload();
  if (id === library.id) load();
});
offerFigure(
  () => `${library.stem}-${figures.value}`,
  (how) =>
    worker.run((jobs) =>
      jobs.figure(source.value, figures.value, { ...how, ink: choices().ink, game: library.id }),
    ),
);
themes.oninput = () => edit((editor) => editor.setTheme(themes.value));
find("#shown").onchange = refresh;
find("#game").onchange = () => {
  library.open(find<HTMLSelectElement>("#game").value);
  load();
};
find("#reset").onclick = () => {
  if (!confirm(`Discard your work on ${library.draft.name}? This cannot be undone.`)) return;
  library.discard();
  load();
};
for (const what of ["screen", "cards"]) {
  find(`#download-${what}`).onclick = () =>
    attempt(async () =>
      download(
        `${library.stem}-${what}.pdf`,
        await worker.run((jobs) => jobs.pdf(source.value, choices(), what === "cards")),
      ),
    );
}
find("#save").onclick = () => download(`${library.stem}.yaml`, source.value);
find("#open").onclick = () => find("#file").click();
find("#file").onchange = () =>
  attempt(async () => {
    const picker = find<HTMLInputElement>("#file");
    const [file] = picker.files ?? [];
    picker.value = "";
    if (!file) return;
    library.adopt({
      name: file.name,
      text: await textOfFile(file),
      omitted: [],
      choices: {},
    });
    load();
  });
find("#share").onclick = async () => {
  const value = await linkTo({ ...library.draft, choices: paperChoices() });
  find("#shared").textContent = await copy(
    Object.assign(find<HTMLInputElement>("#link"), { hidden: false, value }),
  );
};
addEventListener("hashchange", () => attempt(followLink));

library.open(new URLSearchParams(location.search).get("game"));
// The game asked for is now the current one, and a reload must not go back to it from another.
history.replaceState(null, "", location.pathname + location.hash);
load();
attempt(followLink);
