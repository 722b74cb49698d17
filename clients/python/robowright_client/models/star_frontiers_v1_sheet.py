from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.ledger import Ledger
    from ..models.star_frontiers_v1_design_roll import StarFrontiersV1DesignRoll
    from ..models.star_frontiers_v1_mounted_limbs import StarFrontiersV1MountedLimbs
    from ..models.star_frontiers_v1_movement import StarFrontiersV1Movement


T = TypeVar("T", bound="StarFrontiersV1Sheet")


@_attrs_define
class StarFrontiersV1Sheet:
    """The stat block of a Star Frontiers robot.

    Attributes:
        bts (int): The Body Type Structure.
        war_mech (None | str): `light`, `medium` or `heavy` for a Standard Build war-bot of BTS 6, 7 or 8.
        height_m (float): Standing upright.
        mass_kg (float): Unladen.
        structural_points (int): The damage that wrecks it.
        protection (int): What its armor stops from each hit.
        limb_value (int): A rating of the limbs that it can drive.
        upgrades (int): How many refits it can take.
        limbs (list[StarFrontiersV1MountedLimbs]): Heaviest first.
        movement (list[StarFrontiersV1Movement]): Empty if it stays put.
        bi_mod (bool): Whether it has two modes.
        processor_level (int): The highest mission that it can run.
        capacity_kg (int): For equipment and cargo.
        load_kg (Ledger): A total, and the lines that add up to it.
        spare_capacity_kg (float): Negative if it is overloaded.
        power_use (Ledger): A total, and the lines that add up to it.
        design_rolls (list[StarFrontiersV1DesignRoll]): In order, with roll 3 once for each mission.
    """

    bts: int
    war_mech: None | str
    height_m: float
    mass_kg: float
    structural_points: int
    protection: int
    limb_value: int
    upgrades: int
    limbs: list[StarFrontiersV1MountedLimbs]
    movement: list[StarFrontiersV1Movement]
    bi_mod: bool
    processor_level: int
    capacity_kg: int
    load_kg: Ledger
    spare_capacity_kg: float
    power_use: Ledger
    design_rolls: list[StarFrontiersV1DesignRoll]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        bts = self.bts

        war_mech: None | str
        war_mech = self.war_mech

        height_m = self.height_m

        mass_kg = self.mass_kg

        structural_points = self.structural_points

        protection = self.protection

        limb_value = self.limb_value

        upgrades = self.upgrades

        limbs = []
        for limbs_item_data in self.limbs:
            limbs_item = limbs_item_data.to_dict()
            limbs.append(limbs_item)

        movement = []
        for movement_item_data in self.movement:
            movement_item = movement_item_data.to_dict()
            movement.append(movement_item)

        bi_mod = self.bi_mod

        processor_level = self.processor_level

        capacity_kg = self.capacity_kg

        load_kg = self.load_kg.to_dict()

        spare_capacity_kg = self.spare_capacity_kg

        power_use = self.power_use.to_dict()

        design_rolls = []
        for design_rolls_item_data in self.design_rolls:
            design_rolls_item = design_rolls_item_data.to_dict()
            design_rolls.append(design_rolls_item)

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "bts": bts,
                "war_mech": war_mech,
                "height_m": height_m,
                "mass_kg": mass_kg,
                "structural_points": structural_points,
                "protection": protection,
                "limb_value": limb_value,
                "upgrades": upgrades,
                "limbs": limbs,
                "movement": movement,
                "bi_mod": bi_mod,
                "processor_level": processor_level,
                "capacity_kg": capacity_kg,
                "load_kg": load_kg,
                "spare_capacity_kg": spare_capacity_kg,
                "power_use": power_use,
                "design_rolls": design_rolls,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.ledger import Ledger  # noqa: PLC0415
        from ..models.star_frontiers_v1_design_roll import StarFrontiersV1DesignRoll  # noqa: PLC0415
        from ..models.star_frontiers_v1_mounted_limbs import StarFrontiersV1MountedLimbs  # noqa: PLC0415
        from ..models.star_frontiers_v1_movement import StarFrontiersV1Movement  # noqa: PLC0415

        d = dict(src_dict)
        bts = d.pop("bts")

        def _parse_war_mech(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        war_mech = _parse_war_mech(d.pop("war_mech"))

        height_m = d.pop("height_m")

        mass_kg = d.pop("mass_kg")

        structural_points = d.pop("structural_points")

        protection = d.pop("protection")

        limb_value = d.pop("limb_value")

        upgrades = d.pop("upgrades")

        limbs = []
        _limbs = d.pop("limbs")
        for limbs_item_data in _limbs:
            limbs_item = StarFrontiersV1MountedLimbs.from_dict(limbs_item_data)

            limbs.append(limbs_item)

        movement = []
        _movement = d.pop("movement")
        for movement_item_data in _movement:
            movement_item = StarFrontiersV1Movement.from_dict(movement_item_data)

            movement.append(movement_item)

        bi_mod = d.pop("bi_mod")

        processor_level = d.pop("processor_level")

        capacity_kg = d.pop("capacity_kg")

        load_kg = Ledger.from_dict(d.pop("load_kg"))

        spare_capacity_kg = d.pop("spare_capacity_kg")

        power_use = Ledger.from_dict(d.pop("power_use"))

        design_rolls = []
        _design_rolls = d.pop("design_rolls")
        for design_rolls_item_data in _design_rolls:
            design_rolls_item = StarFrontiersV1DesignRoll.from_dict(design_rolls_item_data)

            design_rolls.append(design_rolls_item)

        star_frontiers_v1_sheet = cls(
            bts=bts,
            war_mech=war_mech,
            height_m=height_m,
            mass_kg=mass_kg,
            structural_points=structural_points,
            protection=protection,
            limb_value=limb_value,
            upgrades=upgrades,
            limbs=limbs,
            movement=movement,
            bi_mod=bi_mod,
            processor_level=processor_level,
            capacity_kg=capacity_kg,
            load_kg=load_kg,
            spare_capacity_kg=spare_capacity_kg,
            power_use=power_use,
            design_rolls=design_rolls,
        )

        star_frontiers_v1_sheet.additional_properties = d
        return star_frontiers_v1_sheet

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
