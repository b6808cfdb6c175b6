"""The label set. Rows and models refer to a label by a code that never changes, so renaming touches no row."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from sentdesk.messages import UserError
from sentdesk.project.arrays import NO_LABEL, AnyIds, Ids
from sentdesk.project.database import Database
from sentdesk.project.rows import Rows

MAX_CODES = 127


class Labels(Rows, ABC):
    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self._labels: list[str] = []
        self._renamed: dict[int, str] = {}  # merged labels are codes with one name
        self._uses = np.zeros(MAX_CODES + 1, np.int64)  # rows by code
        self._index_of_code = np.full(MAX_CODES + 1, NO_LABEL, np.int8)

    @property
    def labels(self) -> list[str]:
        """The labels on offer, then any other that the analyst has given to a row."""
        return list(self._labels)

    def final_labels(self, ids: AnyIds | None = None) -> NDArray[np.int8]:
        """Each row's index into `labels`, or -1: the analyst's label, else the model's."""
        return self._take("final", ids)

    def checked_labels(self, ids: AnyIds | None = None) -> NDArray[np.int8]:
        """Like `final_labels`, of the analyst's labels alone."""
        return self._take("analyst", ids)

    def analyst_labels(self) -> tuple[Ids, list[str]]:
        """The rows with text that the analyst has labelled, and their labels."""
        with self.database.writing:
            ids = np.flatnonzero((self._arrays.code > 0) & (self._arrays.digest > 0))
            return ids, [self._labels[index] for index in self._arrays.analyst[ids].tolist()]

    def offer_labels(self, names: Sequence[str]) -> None:
        """Sets the label set and its order. A label that some row has from the analyst stays, at the end."""
        with self.database.writing:
            self.set_setting("offered_labels", self._codes([self._valid(name) for name in names]))
            self._refresh_all()

    def add_label(self, name: str) -> None:
        self.offer_labels([*self._labels, self._unused(name)])

    def label_named(self, original: str) -> str:
        """What a model's label, such as `negative`, is called now."""
        originals = self._settings.get("label_names", [])
        return self._name(originals.index(original) + 1) if original in originals else original

    def _name(self, code: int) -> str:
        return self._renamed.get(code) or str(self._settings["label_names"][code - 1])

    def _codes_named(self, name: str) -> list[int]:
        count = len(self._settings.get("label_names", []))
        return [code for code in range(1, count + 1) if self._name(code) == name]

    def _codes(self, names: Iterable[str], or_original: bool = False) -> list[int]:
        """The names' codes, made if need be."""
        codes = []
        for name in names:
            originals = self._settings.get("label_names", [])
            if named := self._codes_named(name):
                codes.append(named[0])
            elif or_original and name in originals:
                codes.append(originals.index(name) + 1)
            elif len(originals) < MAX_CODES:
                self.set_setting("label_names", [*originals, name])
                codes.append(len(originals) + 1)
            else:
                raise UserError("A project holds at most {limit} labels. Use one that it has.", limit=MAX_CODES)
        return codes

    def _valid(self, name: str) -> str:
        if not name.strip():
            raise UserError("A label needs a name.")
        return name.strip()

    def _unused(self, name: str) -> str:
        if self._valid(name) in self._labels:
            raise UserError("There is already a label {name}. Choose another name, or merge the two.", name=name)
        return name.strip()

    def _listed(self) -> list[str]:
        codes = [*self._settings.get("offered_labels", []), *(np.flatnonzero(self._uses[1:]) + 1).tolist()]
        return list(dict.fromkeys(map(self._name, codes)))

    def _refresh_all(self) -> None:
        labels = self._listed()
        self._index_of_code[:] = NO_LABEL
        for index, name in enumerate(labels):
            self._index_of_code[self._codes_named(name)] = index
        # A reader takes no lock, so the list must cover the old indexes and the new ones while the arrays change.
        self._labels = labels + self._labels[len(labels) :]
        self._refresh_predicted()
        self._refresh(slice(None))
        self._labels = labels

    @abstractmethod
    def _refresh_predicted(self) -> None:
        """Points the models' choices at the labels as they are now."""

    def _refresh(self, where: Ids | slice) -> None:
        """Works out the rows' labels again."""
        arrays = self._arrays
        analyst = arrays.analyst[where] = self._index_of_code[arrays.code[where]]
        arrays.final[where] = np.where(analyst >= 0, analyst, arrays.predicted[where])
