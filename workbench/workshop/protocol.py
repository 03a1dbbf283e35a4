"""What a message is: the fields that the page sends, and a method that answers it.

Its tag starts with its lane, as in `rules/Check`. A host may give each lane a worker, so that none waits for another.
"""

from __future__ import annotations

from msgspec import Struct

from .context import Context


class Message(Struct):
    def answer(self, context: Context) -> object:
        """The page's type for the reply is generated from the annotation."""
        raise NotImplementedError


class FilesMessage(Message, tag="files/{}".format):
    """It never checks or runs rules, so it is always quick. Only this lane writes."""


class RulesMessage(Message, tag="rules/{}".format):
    """It works on the rules as they are saved."""


class EditorMessage(Message, tag="editor/{}".format):
    """It works on a text as it is being typed."""


class TableMessage(Message, tag="table/{}".format):
    """It belongs to a game in play."""


class JobMessage(Message, tag="job/{}".format):
    """It may take long, so it reports its progress."""
