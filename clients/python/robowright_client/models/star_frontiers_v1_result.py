from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.finding import Finding
    from ..models.house_table_use import HouseTableUse
    from ..models.star_frontiers_v1_design import StarFrontiersV1Design
    from ..models.star_frontiers_v1_sheet import StarFrontiersV1Sheet
    from ..models.step import Step


T = TypeVar("T", bound="StarFrontiersV1Result")


@_attrs_define
class StarFrontiersV1Result:
    """A robot, built and checked.

    Attributes:
        ruleset (str): The ruleset that it was built under.
        version (str): The version of that ruleset.
        legal (bool): Whether it keeps every rule.
        violations (list[Finding]): Every rule that it breaks.
        warnings (list[Finding]): What is legal but worth a second look.
        design (StarFrontiersV1Design): A robot. A class, a mission and a BTS are enough; the rest follows unless it is
            given.
        sheet (StarFrontiersV1Sheet): The stat block of a Star Frontiers robot.
        house_tables (list[HouseTableUse]): The tables used that aren't the book's.
        explanation (list[Step] | Unset): The working behind the sheet, if it was asked for.
    """

    ruleset: str
    version: str
    legal: bool
    violations: list[Finding]
    warnings: list[Finding]
    design: StarFrontiersV1Design
    sheet: StarFrontiersV1Sheet
    house_tables: list[HouseTableUse]
    explanation: list[Step] | Unset = UNSET
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        ruleset = self.ruleset

        version = self.version

        legal = self.legal

        violations = []
        for violations_item_data in self.violations:
            violations_item = violations_item_data.to_dict()
            violations.append(violations_item)

        warnings = []
        for warnings_item_data in self.warnings:
            warnings_item = warnings_item_data.to_dict()
            warnings.append(warnings_item)

        design = self.design.to_dict()

        sheet = self.sheet.to_dict()

        house_tables = []
        for house_tables_item_data in self.house_tables:
            house_tables_item = house_tables_item_data.to_dict()
            house_tables.append(house_tables_item)

        explanation: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.explanation, Unset):
            explanation = []
            for explanation_item_data in self.explanation:
                explanation_item = explanation_item_data.to_dict()
                explanation.append(explanation_item)

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "ruleset": ruleset,
                "version": version,
                "legal": legal,
                "violations": violations,
                "warnings": warnings,
                "design": design,
                "sheet": sheet,
                "house_tables": house_tables,
            }
        )
        if explanation is not UNSET:
            field_dict["explanation"] = explanation

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.finding import Finding  # noqa: PLC0415
        from ..models.house_table_use import HouseTableUse  # noqa: PLC0415
        from ..models.star_frontiers_v1_design import StarFrontiersV1Design  # noqa: PLC0415
        from ..models.star_frontiers_v1_sheet import StarFrontiersV1Sheet  # noqa: PLC0415
        from ..models.step import Step  # noqa: PLC0415

        d = dict(src_dict)
        ruleset = d.pop("ruleset")

        version = d.pop("version")

        legal = d.pop("legal")

        violations = []
        _violations = d.pop("violations")
        for violations_item_data in _violations:
            violations_item = Finding.from_dict(violations_item_data)

            violations.append(violations_item)

        warnings = []
        _warnings = d.pop("warnings")
        for warnings_item_data in _warnings:
            warnings_item = Finding.from_dict(warnings_item_data)

            warnings.append(warnings_item)

        design = StarFrontiersV1Design.from_dict(d.pop("design"))

        sheet = StarFrontiersV1Sheet.from_dict(d.pop("sheet"))

        house_tables = []
        _house_tables = d.pop("house_tables")
        for house_tables_item_data in _house_tables:
            house_tables_item = HouseTableUse.from_dict(house_tables_item_data)

            house_tables.append(house_tables_item)

        _explanation = d.pop("explanation", UNSET)
        explanation: list[Step] | Unset = UNSET
        if _explanation is not UNSET:
            explanation = []
            for explanation_item_data in _explanation:
                explanation_item = Step.from_dict(explanation_item_data)

                explanation.append(explanation_item)

        star_frontiers_v1_result = cls(
            ruleset=ruleset,
            version=version,
            legal=legal,
            violations=violations,
            warnings=warnings,
            design=design,
            sheet=sheet,
            house_tables=house_tables,
            explanation=explanation,
        )

        star_frontiers_v1_result.additional_properties = d
        return star_frontiers_v1_result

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
