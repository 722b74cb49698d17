from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.origin import Origin, check_origin

if TYPE_CHECKING:
    from ..models.star_frontiers_v1_design import StarFrontiersV1Design


T = TypeVar("T", bound="StarFrontiersV1Example")


@_attrs_define
class StarFrontiersV1Example:
    """A ready design.

    Attributes:
        id (str): A stable name for it.
        description (str): What the robot is for.
        design (StarFrontiersV1Design): A robot. A class, a mission and a BTS are enough; the rest follows unless it is
            given.
        origin (Origin):
        errata (list[str]): Where a published robot's printed figures are wrong.
    """

    id: str
    description: str
    design: StarFrontiersV1Design
    origin: Origin
    errata: list[str]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        description = self.description

        design = self.design.to_dict()

        origin: str = self.origin

        errata = self.errata

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "description": description,
                "design": design,
                "origin": origin,
                "errata": errata,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.star_frontiers_v1_design import StarFrontiersV1Design  # noqa: PLC0415

        d = dict(src_dict)
        id = d.pop("id")

        description = d.pop("description")

        design = StarFrontiersV1Design.from_dict(d.pop("design"))

        origin = check_origin(d.pop("origin"))

        errata = cast(list[str], d.pop("errata"))

        star_frontiers_v1_example = cls(
            id=id,
            description=description,
            design=design,
            origin=origin,
            errata=errata,
        )

        star_frontiers_v1_example.additional_properties = d
        return star_frontiers_v1_example

    @property
    def additional_keys(self) -> list[str]:
        return list(self.additional_properties.keys())

    def __getitem__(self, key: str) -> Any:
        return self.additional_properties[key]

    def __setitem__(self, key: str, value: Any) -> None:
        self.additional_properties[key] = value

    def __delitem__(self, key: str) -> None:
        del self.additional_properties[key]

    def __contains__(self, key: str) -> bool:
        return key in self.additional_properties
