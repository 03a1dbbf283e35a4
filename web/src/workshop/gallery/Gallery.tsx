// The first screen: the designer's own projects, and the three ways to start another.

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { Button, Spinner } from "../../shared/controls";
import { svgAddress, uploadsOf } from "../bytes";
import { chooseFiles, SHEETS, useFileDrop } from "../dropping";
import type { Sample, Upload } from "../messages";
import { capitalised } from "../words";
import type { Workshop } from "../workshop";
import { type Beginning, NameDialog } from "./NameDialog";

export function Gallery({ workshop }: { workshop: Workshop }) {
  const [beginning, setBeginning] = useState<Beginning | null>(null);
  const samples = useSamples(workshop);
  const { projects, folder } = workshop.files.listing.value;
  const { Import, isInstalled } = workshop.host;
  const takeSheet = ([file]: File[]) => file && setBeginning(fromSheet(file, isInstalled));
  const takeZip = ([file]: File[]) => file && openZip(workshop, file);
  useFileDrop((files) => (/\.zip$/i.test(files[0]?.name ?? "") ? takeZip : takeSheet)(files));
  const cards = (wanted: (sample: Sample) => boolean) =>
    samples
      .filter(wanted)
      .map((sample) => <SampleCard key={sample.name} sample={sample} onClick={() => setBeginning(from(sample))} />);
  return (
    <main class="gallery">
      {projects.length > 0 && (
        <section>
          <h2>Your games and variants</h2>
          <div class="own-projects">
            {projects.map(({ path, title, sort, base }) => (
              <button key={path} type="button" title={path} onClick={() => workshop.open(path)}>
                <strong>{title}</strong>
                <small>{sort === "game" ? "A game" : `A variant${base && ` of ${base}`}`}</small>
              </button>
            ))}
          </div>
        </section>
      )}
      <section>
        <h2>Change a game</h2>
        <p class="muted">Pick one, and give it a house rule or an expansion. Play it and print it at once.</p>
        {!samples.length && <Spinner label="Fetching the games…" />}
        <div class="samples">{cards((each) => each.group === "bundled" && each.is_large)}</div>
        <div class="samples small">{cards((each) => each.group === "bundled" && !each.is_large)}</div>
      </section>
      <section>
        <h2>Start a game of your own</h2>
        <p class="muted">Each of these is a small, whole game. Your copy is yours to change into anything.</p>
        <div class="samples">
          {cards((each) => each.group === "starter")}
          <button type="button" class="sample" onClick={() => setBeginning(SMALLEST)}>
            <span class="cover" aria-hidden="true">
              +
            </span>
            <strong>Almost blank</strong>
            <small>One page of rules, with a die and two cards.</small>
          </button>
        </div>
      </section>
      <section class="sheet-drop">
        <div>
          <h2>Or bring your cards</h2>
          <p class="muted">Drop a spreadsheet anywhere on this page: XLSX, ODS or CSV, with a row for each card.</p>
        </div>
        <Button onClick={() => chooseFiles({ accept: SHEETS }, takeSheet)}>Choose a spreadsheet</Button>
      </section>
      {Import && <Import workshop={workshop} />}
      {isInstalled && (
        <div class="row">
          <p class="muted spacer">All that you make here is saved as ordinary files, in {folder}</p>
          <Button onClick={() => chooseFiles({ accept: ".zip" }, takeZip)}>Open a ZIP that you were sent</Button>
        </div>
      )}
      {beginning && <NameDialog workshop={workshop} {...beginning} onClose={() => setBeginning(null)} />}
    </main>
  );
}

export const openZip = (workshop: Workshop, file: File) =>
  workshop.attempt(async () => {
    const started = await workshop.ask({ type: "files/UnpackZip", ...((await uploadsOf([file]))[0] as Upload) });
    await workshop.begin(started);
    workshop.notify(started.change.label);
  });

function SampleCard({ sample, onClick }: { sample: Sample; onClick: () => void }) {
  const { title, genre, players, cover } = sample;
  return (
    <button type="button" class="sample" title={cover?.blurb} onClick={onClick}>
      <span class="cover" style={cover ? { "--cover": cover.colour } : {}} aria-hidden="true">
        {cover ? <img src={svgAddress(cover.picture)} alt="" /> : (genre || title)[0]}
      </span>
      <strong>{genre || title}</strong>
      <small>{genre ? `${title}, for ${players}` : players}</small>
    </button>
  );
}

/** A cover is drawn once on each machine. That means checking the game, which is too slow in a browser alone. */
function useSamples(workshop: Workshop): Sample[] {
  const samples = workshop.kept("samples", () => signal<Sample[]>([]));
  useEffect(() => {
    let isShown = true;
    void workshop.attempt(async () => {
      if (!samples.peek().length) samples.value = await workshop.ask({ type: "files/Gallery" });
      const bare = samples.peek().filter(({ cover }) => !cover && workshop.host.isInstalled);
      for (const sample of bare.sort((one, other) => Number(other.is_large) - Number(one.is_large))) {
        if (!isShown) return;
        const { group, name } = sample;
        const cover = await workshop.ask({ type: "job/DrawCover", group, name }).catch(() => null);
        samples.value = samples.peek().map((each) => (each === sample ? { ...each, cover } : each));
      }
    });
    return () => {
      isShown = false;
    };
  }, [workshop, samples]);
  return samples.value;
}

function from({ name, group, title, genre, cover }: Sample): Beginning {
  return group === "bundled"
    ? {
        heading: `Change ${title}`,
        about: `${cover?.blurb ?? ""} Your changes are kept as a variant, and the game itself stays as it is.`,
        suggestion: "House rules",
        request: async (title) => ({ type: "files/StartVariant", game: name, title }),
      }
    : {
        heading: `${genre}: start from ${title}`,
        about: cover?.blurb,
        suggestion: "My game",
        request: async (title) => ({ type: "files/StartGame", starter: name, title }),
      };
}

const SMALLEST: Beginning = {
  heading: "Start almost blank",
  about: "Players dig for gems and buy tools. It is just enough to show each part of a game’s rules.",
  suggestion: "My game",
  request: async (title) => ({ type: "files/StartGame", starter: null, title }),
};

function fromSheet(sheet: File, isInstalled: boolean): Beginning {
  const afterwards = isInstalled ? "edit that copy, and the cards follow each save" : "drop in each newer version";
  return {
    heading: `Start from ${sheet.name}`,
    about: `You get a small game that deals and prints your cards. It reads a copy of the spreadsheet, so from now on ${afterwards}.`,
    suggestion: capitalised(sheet.name.replace(/\.\w+$/, "").replace(/[_-]+/g, " ")),
    request: async (title) => ({ type: "files/StartFromSheet", file: (await uploadsOf([sheet]))[0] as Upload, title }),
  };
}
