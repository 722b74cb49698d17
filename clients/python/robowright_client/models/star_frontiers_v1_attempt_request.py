from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.star_frontiers_v1_color import StarFrontiersV1Color, check_star_frontiers_v1_color
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.star_frontiers_v1_design import StarFrontiersV1Design
    from ..models.star_frontiers_v1_designer import StarFrontiersV1Designer
    from ..models.star_frontiers_v1_gm_shifts import StarFrontiersV1GmShifts


T = TypeVar("T", bound="StarFrontiersV1AttemptRequest")


@_attrs_define
class StarFrontiersV1AttemptRequest:
    """A design, and who is to attempt it.

    Attributes:
        seed (int | Unset): The same seed gives the same dice. One is picked if none is given.
        rolls (list[int] | Unset): Dice rolled at the table: one face for each die, in the order of the reply's `rolls`.
            The seed rolls the rest.
        design (StarFrontiersV1Design | Unset): A robot. A class, a mission and a BTS are enough; the rest follows
            unless it is given.
        designer (StarFrontiersV1Designer | Unset): Levels in the Robotics skills; 0 is untrained. Each defaults to the
            least that qualifies.
        shifts (StarFrontiersV1GmShifts | Unset): The GM's own column shifts; negative is harder. Roll 3 takes none but
            the processor's.
        colors (list[StarFrontiersV1Color] | Unset): Results read from the book's own table, in the order of the reply's
            `checks`. When they run out, `rolls` and then the seed take over.
        max_days_lost (int | Unset): The designer gives up on losing this many days. Default: 365.
    """

    seed: int | Unset = UNSET
    rolls: list[int] | Unset = UNSET
    design: StarFrontiersV1Design | Unset = UNSET
    designer: StarFrontiersV1Designer | Unset = UNSET
    shifts: StarFrontiersV1GmShifts | Unset = UNSET
    colors: list[StarFrontiersV1Color] | Unset = UNSET
    max_days_lost: int | Unset = 365

    def to_dict(self) -> dict[str, Any]:
        seed = self.seed

        rolls: list[int] | Unset = UNSET
        if not isinstance(self.rolls, Unset):
            rolls = self.rolls

        design: dict[str, Any] | Unset = UNSET
        if not isinstance(self.design, Unset):
            design = self.design.to_dict()

        designer: dict[str, Any] | Unset = UNSET
        if not isinstance(self.designer, Unset):
            designer = self.designer.to_dict()

        shifts: dict[str, Any] | Unset = UNSET
        if not isinstance(self.shifts, Unset):
            shifts = self.shifts.to_dict()

        colors: list[str] | Unset = UNSET
        if not isinstance(self.colors, Unset):
            colors = []
            for colors_item_data in self.colors:
                colors_item: str = colors_item_data
                colors.append(colors_item)

        max_days_lost = self.max_days_lost

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if seed is not UNSET:
            field_dict["seed"] = seed
        if rolls is not UNSET:
            field_dict["rolls"] = rolls
        if design is not UNSET:
            field_dict["design"] = design
        if designer is not UNSET:
            field_dict["designer"] = designer
        if shifts is not UNSET:
            field_dict["shifts"] = shifts
        if colors is not UNSET:
            field_dict["colors"] = colors
        if max_days_lost is not UNSET:
            field_dict["max_days_lost"] = max_days_lost

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.star_frontiers_v1_design import StarFrontiersV1Design  # noqa: PLC0415
        from ..models.star_frontiers_v1_designer import StarFrontiersV1Designer  # noqa: PLC0415
        from ..models.star_frontiers_v1_gm_shifts import StarFrontiersV1GmShifts  # noqa: PLC0415

        d = dict(src_dict)
        seed = d.pop("seed", UNSET)

        rolls = cast(list[int], d.pop("rolls", UNSET))

        _design = d.pop("design", UNSET)
        design: StarFrontiersV1Design | Unset
        if isinstance(_design, Unset):
            design = UNSET
        else:
            design = StarFrontiersV1Design.from_dict(_design)

        _designer = d.pop("designer", UNSET)
        designer: StarFrontiersV1Designer | Unset
        if isinstance(_designer, Unset):
            designer = UNSET
        else:
            designer = StarFrontiersV1Designer.from_dict(_designer)

        _shifts = d.pop("shifts", UNSET)
        shifts: StarFrontiersV1GmShifts | Unset
        if isinstance(_shifts, Unset):
            shifts = UNSET
        else:
            shifts = StarFrontiersV1GmShifts.from_dict(_shifts)

        _colors = d.pop("colors", UNSET)
        colors: list[StarFrontiersV1Color] | Unset = UNSET
        if _colors is not UNSET:
            colors = []
            for colors_item_data in _colors:
                colors_item = check_star_frontiers_v1_color(colors_item_data)

                colors.append(colors_item)

        max_days_lost = d.pop("max_days_lost", UNSET)

        star_frontiers_v1_attempt_request = cls(
            seed=seed,
            rolls=rolls,
            design=design,
            designer=designer,
            shifts=shifts,
            colors=colors,
            max_days_lost=max_days_lost,
        )

        return star_frontiers_v1_attempt_request
