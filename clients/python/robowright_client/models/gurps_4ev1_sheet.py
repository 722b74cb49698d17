from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.gurps_4ev1_capability import Gurps4EV1Capability, check_gurps_4ev1_capability

if TYPE_CHECKING:
    from ..models.gurps_4ev1_ecm import Gurps4EV1Ecm
    from ..models.gurps_4ev1_movement import Gurps4EV1Movement
    from ..models.gurps_4ev1_play_note import Gurps4EV1PlayNote
    from ..models.gurps_4ev1_sheet_dr_by_location import Gurps4EV1SheetDRByLocation
    from ..models.gurps_4ev1_trait import Gurps4EV1Trait
    from ..models.ledger import Ledger


T = TypeVar("T", bound="Gurps4EV1Sheet")


@_attrs_define
class Gurps4EV1Sheet:
    """The stat block of a GURPS 4e robot.

    Attributes:
        sm (int): With Oversized or Compact.
        cost_usd (int | None): Without add-ons. Null past 15 DP, which has no price.
        weight_lb (float): Without add-ons.
        dp_budget (int): What sets the price.
        dp_total (int): The sum of the features.
        design_points (Ledger): A total, and the lines that add up to it.
        st (int): Strength.
        dx (int): Dexterity.
        ht (int): Health.
        hp (int): Hit points.
        basic_speed (float): For turn order.
        dodge (int): Its Dodge, if it can move.
        basic_lift_lb (float): From body ST.
        thrust (str): Damage from body ST, such as `2d-1`.
        swing (str): Damage from body ST.
        legs (int): 4 is three or four, 6 five or six, 8 any more.
        arms (int): With arm-legs, and without hardpoints.
        hands (int): The arms that don't end in a mount.
        arm_st (int | None): Null without arms.
        arm_thrust (None | str): Damage from arm ST.
        arm_swing (None | str): Damage from arm ST and length.
        arm_sm (int | None): The arms' size, for reach.
        extended_arm_sm (int | None): The same at full stretch.
        capabilities (list[Gurps4EV1Capability]): Those that it has, for the `needs` of the catalog's features.
        move (Gurps4EV1Movement): The modes that a robot has. The others are left out.
        can_dive (bool): Whether it swims, is sealed and needs no air.
        dr (int): Damage Resistance all round.
        dr_by_location (Gurps4EV1SheetDRByLocation): The whole DR wherever it has more armor.
        crash_dr (int): All-round DR against large-area crushing.
        injury_divisor (int): What injury is divided by.
        crash_injury_divisor (int): The same in a crash or a fall.
        cells (None | str): Such as `2D`; null without a battery.
        duration_hours (float | None): On a charge; null if unlimited.
        radio_range_mi (float | None): Null without a communicator.
        infrared_range_yd (float | None): Null without a communicator.
        cellular (bool): Whether it reaches only base stations and paired devices.
        ecm (Gurps4EV1Ecm | None): Its jammer, if it has one.
        sensor_slots (int): What it has to spend; may be negative.
        sensor_slots_used (int): The sum of its sensor options.
        hardpoints (int): How many it has.
        hardpoint_load_lb (float | None): What each bears; null with none.
        cargo_lb (float): What its hold takes.
        passengers (int): How many people the empty hold takes.
        cockpit_lb (float | None): Null without a cockpit.
        computer_bay_lb (float): The heaviest computer that fits.
        add_on_weight_lb (Ledger): A total, and the lines that add up to it.
        add_on_cost_usd (Ledger): A total, and the lines that add up to it.
        loaded_weight_lb (float): With add-ons.
        total_cost_usd (float | None): Null where the cost is.
        traits (list[Gurps4EV1Trait]): Attributes, then the template as the features change it.
        points (Ledger): A total, and the lines that add up to it.
        notes (list[Gurps4EV1PlayNote]): One for each feature and option.
    """

    sm: int
    cost_usd: int | None
    weight_lb: float
    dp_budget: int
    dp_total: int
    design_points: Ledger
    st: int
    dx: int
    ht: int
    hp: int
    basic_speed: float
    dodge: int
    basic_lift_lb: float
    thrust: str
    swing: str
    legs: int
    arms: int
    hands: int
    arm_st: int | None
    arm_thrust: None | str
    arm_swing: None | str
    arm_sm: int | None
    extended_arm_sm: int | None
    capabilities: list[Gurps4EV1Capability]
    move: Gurps4EV1Movement
    can_dive: bool
    dr: int
    dr_by_location: Gurps4EV1SheetDRByLocation
    crash_dr: int
    injury_divisor: int
    crash_injury_divisor: int
    cells: None | str
    duration_hours: float | None
    radio_range_mi: float | None
    infrared_range_yd: float | None
    cellular: bool
    ecm: Gurps4EV1Ecm | None
    sensor_slots: int
    sensor_slots_used: int
    hardpoints: int
    hardpoint_load_lb: float | None
    cargo_lb: float
    passengers: int
    cockpit_lb: float | None
    computer_bay_lb: float
    add_on_weight_lb: Ledger
    add_on_cost_usd: Ledger
    loaded_weight_lb: float
    total_cost_usd: float | None
    traits: list[Gurps4EV1Trait]
    points: Ledger
    notes: list[Gurps4EV1PlayNote]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.gurps_4ev1_ecm import Gurps4EV1Ecm  # noqa: PLC0415

        sm = self.sm

        cost_usd: int | None
        cost_usd = self.cost_usd

        weight_lb = self.weight_lb

        dp_budget = self.dp_budget

        dp_total = self.dp_total

        design_points = self.design_points.to_dict()

        st = self.st

        dx = self.dx

        ht = self.ht

        hp = self.hp

        basic_speed = self.basic_speed

        dodge = self.dodge

        basic_lift_lb = self.basic_lift_lb

        thrust = self.thrust

        swing = self.swing

        legs = self.legs

        arms = self.arms

        hands = self.hands

        arm_st: int | None
        arm_st = self.arm_st

        arm_thrust: None | str
        arm_thrust = self.arm_thrust

        arm_swing: None | str
        arm_swing = self.arm_swing

        arm_sm: int | None
        arm_sm = self.arm_sm

        extended_arm_sm: int | None
        extended_arm_sm = self.extended_arm_sm

        capabilities = []
        for capabilities_item_data in self.capabilities:
            capabilities_item: str = capabilities_item_data
            capabilities.append(capabilities_item)

        move = self.move.to_dict()

        can_dive = self.can_dive

        dr = self.dr

        dr_by_location = self.dr_by_location.to_dict()

        crash_dr = self.crash_dr

        injury_divisor = self.injury_divisor

        crash_injury_divisor = self.crash_injury_divisor

        cells: None | str
        cells = self.cells

        duration_hours: float | None
        duration_hours = self.duration_hours

        radio_range_mi: float | None
        radio_range_mi = self.radio_range_mi

        infrared_range_yd: float | None
        infrared_range_yd = self.infrared_range_yd

        cellular = self.cellular

        ecm: dict[str, Any] | None
        if isinstance(self.ecm, Gurps4EV1Ecm):
            ecm = self.ecm.to_dict()
        else:
            ecm = self.ecm

        sensor_slots = self.sensor_slots

        sensor_slots_used = self.sensor_slots_used

        hardpoints = self.hardpoints

        hardpoint_load_lb: float | None
        hardpoint_load_lb = self.hardpoint_load_lb

        cargo_lb = self.cargo_lb

        passengers = self.passengers

        cockpit_lb: float | None
        cockpit_lb = self.cockpit_lb

        computer_bay_lb = self.computer_bay_lb

        add_on_weight_lb = self.add_on_weight_lb.to_dict()

        add_on_cost_usd = self.add_on_cost_usd.to_dict()

        loaded_weight_lb = self.loaded_weight_lb

        total_cost_usd: float | None
        total_cost_usd = self.total_cost_usd

        traits = []
        for traits_item_data in self.traits:
            traits_item = traits_item_data.to_dict()
            traits.append(traits_item)

        points = self.points.to_dict()

        notes = []
        for notes_item_data in self.notes:
            notes_item = notes_item_data.to_dict()
            notes.append(notes_item)

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "sm": sm,
                "cost_usd": cost_usd,
                "weight_lb": weight_lb,
                "dp_budget": dp_budget,
                "dp_total": dp_total,
                "design_points": design_points,
                "st": st,
                "dx": dx,
                "ht": ht,
                "hp": hp,
                "basic_speed": basic_speed,
                "dodge": dodge,
                "basic_lift_lb": basic_lift_lb,
                "thrust": thrust,
                "swing": swing,
                "legs": legs,
                "arms": arms,
                "hands": hands,
                "arm_st": arm_st,
                "arm_thrust": arm_thrust,
                "arm_swing": arm_swing,
                "arm_sm": arm_sm,
                "extended_arm_sm": extended_arm_sm,
                "capabilities": capabilities,
                "move": move,
                "can_dive": can_dive,
                "dr": dr,
                "dr_by_location": dr_by_location,
                "crash_dr": crash_dr,
                "injury_divisor": injury_divisor,
                "crash_injury_divisor": crash_injury_divisor,
                "cells": cells,
                "duration_hours": duration_hours,
                "radio_range_mi": radio_range_mi,
                "infrared_range_yd": infrared_range_yd,
                "cellular": cellular,
                "ecm": ecm,
                "sensor_slots": sensor_slots,
                "sensor_slots_used": sensor_slots_used,
                "hardpoints": hardpoints,
                "hardpoint_load_lb": hardpoint_load_lb,
                "cargo_lb": cargo_lb,
                "passengers": passengers,
                "cockpit_lb": cockpit_lb,
                "computer_bay_lb": computer_bay_lb,
                "add_on_weight_lb": add_on_weight_lb,
                "add_on_cost_usd": add_on_cost_usd,
                "loaded_weight_lb": loaded_weight_lb,
                "total_cost_usd": total_cost_usd,
                "traits": traits,
                "points": points,
                "notes": notes,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.gurps_4ev1_ecm import Gurps4EV1Ecm  # noqa: PLC0415
        from ..models.gurps_4ev1_movement import Gurps4EV1Movement  # noqa: PLC0415
        from ..models.gurps_4ev1_play_note import Gurps4EV1PlayNote  # noqa: PLC0415
        from ..models.gurps_4ev1_sheet_dr_by_location import Gurps4EV1SheetDRByLocation  # noqa: PLC0415
        from ..models.gurps_4ev1_trait import Gurps4EV1Trait  # noqa: PLC0415
        from ..models.ledger import Ledger  # noqa: PLC0415

        d = dict(src_dict)
        sm = d.pop("sm")

        def _parse_cost_usd(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        cost_usd = _parse_cost_usd(d.pop("cost_usd"))

        weight_lb = d.pop("weight_lb")

        dp_budget = d.pop("dp_budget")

        dp_total = d.pop("dp_total")

        design_points = Ledger.from_dict(d.pop("design_points"))

        st = d.pop("st")

        dx = d.pop("dx")

        ht = d.pop("ht")

        hp = d.pop("hp")

        basic_speed = d.pop("basic_speed")

        dodge = d.pop("dodge")

        basic_lift_lb = d.pop("basic_lift_lb")

        thrust = d.pop("thrust")

        swing = d.pop("swing")

        legs = d.pop("legs")

        arms = d.pop("arms")

        hands = d.pop("hands")

        def _parse_arm_st(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        arm_st = _parse_arm_st(d.pop("arm_st"))

        def _parse_arm_thrust(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        arm_thrust = _parse_arm_thrust(d.pop("arm_thrust"))

        def _parse_arm_swing(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        arm_swing = _parse_arm_swing(d.pop("arm_swing"))

        def _parse_arm_sm(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        arm_sm = _parse_arm_sm(d.pop("arm_sm"))

        def _parse_extended_arm_sm(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        extended_arm_sm = _parse_extended_arm_sm(d.pop("extended_arm_sm"))

        capabilities = []
        _capabilities = d.pop("capabilities")
        for capabilities_item_data in _capabilities:
            capabilities_item = check_gurps_4ev1_capability(capabilities_item_data)

            capabilities.append(capabilities_item)

        move = Gurps4EV1Movement.from_dict(d.pop("move"))

        can_dive = d.pop("can_dive")

        dr = d.pop("dr")

        dr_by_location = Gurps4EV1SheetDRByLocation.from_dict(d.pop("dr_by_location"))

        crash_dr = d.pop("crash_dr")

        injury_divisor = d.pop("injury_divisor")

        crash_injury_divisor = d.pop("crash_injury_divisor")

        def _parse_cells(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        cells = _parse_cells(d.pop("cells"))

        def _parse_duration_hours(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        duration_hours = _parse_duration_hours(d.pop("duration_hours"))

        def _parse_radio_range_mi(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        radio_range_mi = _parse_radio_range_mi(d.pop("radio_range_mi"))

        def _parse_infrared_range_yd(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        infrared_range_yd = _parse_infrared_range_yd(d.pop("infrared_range_yd"))

        cellular = d.pop("cellular")

        def _parse_ecm(data: object) -> Gurps4EV1Ecm | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                ecm_type_0 = Gurps4EV1Ecm.from_dict(data)

                return ecm_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(Gurps4EV1Ecm | None, data)

        ecm = _parse_ecm(d.pop("ecm"))

        sensor_slots = d.pop("sensor_slots")

        sensor_slots_used = d.pop("sensor_slots_used")

        hardpoints = d.pop("hardpoints")

        def _parse_hardpoint_load_lb(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        hardpoint_load_lb = _parse_hardpoint_load_lb(d.pop("hardpoint_load_lb"))

        cargo_lb = d.pop("cargo_lb")

        passengers = d.pop("passengers")

        def _parse_cockpit_lb(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        cockpit_lb = _parse_cockpit_lb(d.pop("cockpit_lb"))

        computer_bay_lb = d.pop("computer_bay_lb")

        add_on_weight_lb = Ledger.from_dict(d.pop("add_on_weight_lb"))

        add_on_cost_usd = Ledger.from_dict(d.pop("add_on_cost_usd"))

        loaded_weight_lb = d.pop("loaded_weight_lb")

        def _parse_total_cost_usd(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        total_cost_usd = _parse_total_cost_usd(d.pop("total_cost_usd"))

        traits = []
        _traits = d.pop("traits")
        for traits_item_data in _traits:
            traits_item = Gurps4EV1Trait.from_dict(traits_item_data)

            traits.append(traits_item)

        points = Ledger.from_dict(d.pop("points"))

        notes = []
        _notes = d.pop("notes")
        for notes_item_data in _notes:
            notes_item = Gurps4EV1PlayNote.from_dict(notes_item_data)

            notes.append(notes_item)

        gurps_4ev1_sheet = cls(
            sm=sm,
            cost_usd=cost_usd,
            weight_lb=weight_lb,
            dp_budget=dp_budget,
            dp_total=dp_total,
            design_points=design_points,
            st=st,
            dx=dx,
            ht=ht,
            hp=hp,
            basic_speed=basic_speed,
            dodge=dodge,
            basic_lift_lb=basic_lift_lb,
            thrust=thrust,
            swing=swing,
            legs=legs,
            arms=arms,
            hands=hands,
            arm_st=arm_st,
            arm_thrust=arm_thrust,
            arm_swing=arm_swing,
            arm_sm=arm_sm,
            extended_arm_sm=extended_arm_sm,
            capabilities=capabilities,
            move=move,
            can_dive=can_dive,
            dr=dr,
            dr_by_location=dr_by_location,
            crash_dr=crash_dr,
            injury_divisor=injury_divisor,
            crash_injury_divisor=crash_injury_divisor,
            cells=cells,
            duration_hours=duration_hours,
            radio_range_mi=radio_range_mi,
            infrared_range_yd=infrared_range_yd,
            cellular=cellular,
            ecm=ecm,
            sensor_slots=sensor_slots,
            sensor_slots_used=sensor_slots_used,
            hardpoints=hardpoints,
            hardpoint_load_lb=hardpoint_load_lb,
            cargo_lb=cargo_lb,
            passengers=passengers,
            cockpit_lb=cockpit_lb,
            computer_bay_lb=computer_bay_lb,
            add_on_weight_lb=add_on_weight_lb,
            add_on_cost_usd=add_on_cost_usd,
            loaded_weight_lb=loaded_weight_lb,
            total_cost_usd=total_cost_usd,
            traits=traits,
            points=points,
            notes=notes,
        )

        gurps_4ev1_sheet.additional_properties = d
        return gurps_4ev1_sheet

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
