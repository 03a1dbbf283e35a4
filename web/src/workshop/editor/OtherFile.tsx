// A file that cannot be typed in.

import { useAnswer } from "../answers";
import { fileName, mediaType } from "../bytes";
import type { Workshop } from "../workshop";

export function OtherFile({ workshop, path }: { workshop: Workshop; path: string }) {
  const { files, folder } = workshop.files.listing.value;
  const sort = files.find((file) => file.path === path)?.sort;
  const picture = useAnswer(workshop, sort === "picture" ? { type: "files/Read", path } : null).value?.data;
  const howToChange = workshop.host.isInstalled
    ? `Open ${folder}/${path} in your spreadsheet program. The previews follow each time that you save it.`
    : "Change it in your spreadsheet program, and drop the new version on this page.";
  return (
    <div class="other-file column">
      {picture && <img src={`data:${mediaType(path)};base64,${picture}`} alt={fileName(path)} />}
      {sort === "workbook" && <p>The workshop reads this workbook, and never rewrites it. {howToChange}</p>}
      {sort === "sheet" && <p>This file is not saved as UTF-8, so typing here could spoil it. {howToChange}</p>}
      {sort === "rules" && <p>This file is not plain text in UTF-8. Save it again with that encoding.</p>}
      {sort === "font" && (
        <p>
          To use this font on cards, write <code>font = "{fileName(path)}"</code> in a look.
        </p>
      )}
      {!sort && <p>There is no file {path} now.</p>}
    </div>
  );
}
