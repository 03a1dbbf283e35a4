"""Every message that the page may send. `web/src/workshop/messages.ts` is generated from this module."""

from __future__ import annotations

from typing import get_type_hints

from . import archives, editing, examples, files, gallery, lab, playing, previews, printing
from .edits import messages as edits
from .protocol import Message
from .values import Failure, Progress

__all__ = ["MESSAGES", "WORKSHOP_ROUTES", "Failure", "Progress"]

MESSAGES: list[type[Message]] = [
    *(files.List, files.FilesOf, files.Read, files.Write, files.AddFiles, files.AddRules),
    *(files.Remove, files.RemoveProject),
    *(gallery.Gallery, gallery.DrawCover, gallery.StartVariant, gallery.StartGame, gallery.StartFromSheet),
    *(editing.Keywords, editing.Complete, editing.Hover, editing.FindDefinition, editing.Rename, editing.Tidy),
    *(previews.Check, previews.Rulebook, previews.Reference, previews.Components, previews.Faces, previews.Survey),
    *(archives.PackZip, archives.PackLink, archives.UnpackZip, archives.UnpackLink),
    *(examples.RunExamples, examples.ListUnenforced),
    *(playing.NewGame, playing.AtTable, playing.CatchUp, playing.SaveExample),
    *(lab.Playtest, lab.Compare, lab.Tune, printing.Print),
    *edits.MESSAGES,
]
WORKSHOP_ROUTES = {each.__struct_config__.tag: (each, get_type_hints(each.answer)["return"]) for each in MESSAGES}
