"""A friendly robot: one skinned mesh, three looping clips and a smile."""

import numpy as np

from colour import Array
from folders import art_folder
from materials import BRASS, Material
from model import Clip, Model
from shapes import Shape, ball, box, drum, ring, tube

SHELL = Material("Painted shell", "#f6ecd6", 0.38, 0.1)
TRIM = Material("Painted trim", "#ee7b3c", 0.38, 0.1)
JOINT = Material("Joints", "#343b4a", 0.45, 0.5)
VISOR = Material("Visor", "#141c2b", 0.2)
EYES = Material("Eyes", "#5fe8ff", 0.3, glow=3)
SIDES = ((1, "Left"), (-1, "Right"))
BEAT = np.linspace(0, 2 * np.pi, 25)
THIGH, SHIN = 0.21, 0.22


def add_head(model: Model) -> None:
    head = model.node("Head", (0, 1.06, 0), "Chest")
    model.add(drum(0.07, 0.12, sides=12).at(y=1), JOINT, node=head)
    model.add(ball(0.29, 0.21, 0.22, 28, 0.62).at(y=1.28), SHELL, node=head, vary=0)
    visor = ball(0.225, 0.07, 0.14, 24, 0.5).turned(x=90).at(0, 1.28, 0.168)
    model.add(visor, VISOR, node=head)
    model.add(tube([(0, 1.48, 0), (0, 1.56, 0)], 0.011), JOINT, node=head)
    model.add(drum(0.05, 0.03, 0.01, 10).at(y=1.48), TRIM, node=head)
    model.add(ball(0.03, sides=10).at(y=1.57), EYES, "#2a6a78", node=head)
    for side, _ in SIDES:
        ear = drum(0.09, 0.06, 0.02).turned(z=-90 * side).at(side * 0.27, 1.28)
        model.add(ear, TRIM, node=head)
        model.add(ball(0.02, 0.045, 0.045, 8).at(side * 0.33, 1.28), JOINT, node=head)
        eye = ball(0.036, 0.054, 0.012, 14)
        happy = eye.scaled(1.4, 0.32).warped(
            lambda p: p + np.outer(0.018 - 15 * p[:, 0] ** 2, [0, 1, 0])
        )
        spot = (side * 0.095, 1.305, 0.236)
        model.add(eye.at(*spot), EYES, "#2a6a78", node=head, morph=happy.at(*spot))

    def mouth(width: float, curve: float) -> Shape:
        t = np.linspace(-1, 1, 7)
        return tube(np.c_[t * width, 1.222 + curve * (t * t - 0.7), t * 0 + 0.235], 0.007, 5)

    model.add(mouth(0.028, 0.008), EYES, "#2a6a78", node=head, morph=mouth(0.06, 0.028))


def add_body(model: Model) -> None:
    hips = model.node("Hips", (0, 0.58, 0))
    chest = model.node("Chest", (0, 0.68, 0), hips)
    model.add(ball(0.17, 0.075, 0.125, 16, 0.7).at(y=0.58), TRIM, node=hips)
    model.add(ball(0.13, 0.08, 0.1).at(y=0.66), JOINT, node=hips)
    model.add(ball(0.215, 0.185, 0.165, 24, 0.7).at(y=0.855), SHELL, node=chest, vary=0)
    model.add(box(0.26, 0.26, 0.12, 0.04, 2).at(0, 0.87, -0.18), TRIM, node=chest)
    model.add(ring(0.058, 0.014, 16).turned(x=90).at(0, 0.9, 0.163), BRASS, node=chest)
    model.add(ball(0.05, 0.05, 0.016).at(0, 0.9, 0.163), EYES, "#2a6a78", node=chest)
    for x in (-0.045, 0, 0.045):
        model.add(box(0.02, 0.045, 0.03, 0.006).at(x, 0.785, 0.15), JOINT, node=chest)


def add_limbs(model: Model, side: int, name: str) -> None:
    def add(shape: Shape, material: Material, node: str) -> None:
        model.add(shape.scaled(x=side), material, node=node, vary=0)

    arm = model.node(f"{name} arm", (side * 0.265, 0.95, 0), "Chest")
    forearm = model.node(f"{name} forearm", (side * 0.29, 0.76, 0), arm)
    add(ball(0.078).at(0.26, 0.95), TRIM, arm)
    add(tube([(0.27, 0.95, 0), (0.29, 0.76, 0)], 0.034, 8), JOINT, arm)
    add(ball(0.048, sides=8).at(0.29, 0.77), JOINT, forearm)
    add(ball(0.066, 0.095, 0.066, 12, 0.7).at(0.3, 0.665), SHELL, forearm)
    add(ball(0.038, 0.045, 0.052, 8).at(0.305, 0.545), JOINT, forearm)
    for z in (-0.032, 0, 0.032):
        add(ball(0.018, 0.04, 0.017, 6).at(0.305, 0.495, z), JOINT, forearm)
    add(ball(0.018, 0.018, 0.034, 6).at(0.29, 0.535, 0.055), JOINT, forearm)

    thigh = model.node(f"{name} thigh", (side * 0.11, 0.1 + SHIN + THIGH, 0), "Hips")
    shin = model.node(f"{name} shin", (side * 0.11, 0.1 + SHIN, 0), thigh)
    foot = model.node(f"{name} foot", (side * 0.11, 0.1, 0), shin)
    add(tube([(0.11, 0.55, 0), (0.11, 0.32, 0)], 0.04, 8), JOINT, thigh)
    add(ball(0.066, 0.08, 0.07, 12, 0.7).at(0.11, 0.44), SHELL, thigh)
    add(ball(0.056, sides=10).at(0.11, 0.33), JOINT, shin)
    add(ball(0.08, 0.1, 0.084, 12, 0.7).at(0.11, 0.205), SHELL, shin)
    add(ball(0.092, 0.06, 0.14, 14, 0.65).at(0.115, 0.07, 0.035), TRIM, foot)
    add(drum(0.1, 0.035, 0.012).scaled(z=1.55).at(0.115, 0, 0.035), JOINT, foot)


def keys(x: Array | float = 0, y: Array | float = 0, z: Array | float = 0) -> Array:
    return np.stack([BEAT * 0 + value for value in (x, y, z)], axis=-1)


def standing() -> dict[str, Array]:
    """Every clip keys every joint, so that no pose lingers from the clip before."""
    turns = {"Chest": keys(1.5 * np.sin(BEAT)), "Head": keys(-2 * np.sin(BEAT), 14 * np.sin(BEAT))}
    for side, name in SIDES:
        turns[f"{name} arm"] = keys(z=side * (8 + 2 * np.sin(BEAT)))
        turns[f"{name} forearm"] = keys(-12 - 4 * np.sin(BEAT))
        turns |= {f"{name} {part}": keys() for part in ("thigh", "shin", "foot")}
    return turns


def walk() -> Clip:
    turns = {
        "Chest": keys(4, 7 * np.sin(BEAT)),
        "Head": keys(-3, -6 * np.sin(BEAT), 2 * np.cos(BEAT)),
    }
    lengths = []
    for side, name in SIDES:
        swing, lift = side * np.sin(BEAT), np.maximum(side * np.cos(BEAT), 0) ** 1.5
        thigh, knee = -26 * swing - 22 * lift - 4, 8 + 55 * lift
        turns[f"{name} thigh"], turns[f"{name} shin"] = keys(thigh), keys(knee)
        turns[f"{name} foot"] = keys(-thigh - knee + 10 * lift)
        turns[f"{name} arm"] = keys(28 * swing, 0, side * 9)
        turns[f"{name} forearm"] = keys(-28 + 12 * swing)
        lengths.append(THIGH * np.cos(np.radians(thigh)) + SHIN * np.cos(np.radians(thigh + knee)))
    # The hips drop by just enough to keep the lower foot on the ground.
    return Clip("Walk", 1, turns, {"Hips": keys(y=np.max(lengths, axis=0) - THIGH - SHIN)})


def wave() -> Clip:
    turns = standing() | {
        "Chest": keys(z=-5),
        "Head": keys(-3, -6, -7 + 2 * np.sin(2 * BEAT)),
        "Right arm": keys(-15, 0, -100 + 5 * np.sin(2 * BEAT)),
        "Right forearm": keys(z=-42 + 26 * np.sin(2 * BEAT - 0.6)),
    }
    return Clip("Wave", 1.5, turns, {"Hips": keys()})


def main() -> None:
    model = Model("Robot", reach=0.08)
    model.skinned, model.morph_name = True, "Smile"
    add_body(model)
    add_head(model)
    for side, name in SIDES:
        add_limbs(model, side, name)
    model.clips += [Clip("Idle", 3, standing(), {"Hips": keys()}), walk(), wave()]
    model.save(art_folder(__file__) / "robot.glb")


if __name__ == "__main__":
    main()
