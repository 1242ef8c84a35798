"""micro-ecc's header on secp256r1, beside the figures of micro-ecc itself."""

from tools.bench.figures import FIRMWARE
from tools.bench.markdown import Cell, table
from tools.calls.suites import keypair, signed
from tools.sim import Argument, Fault, Machine, Out, Target, simulate

NAMES = {"avr": "ATmega2560", "m0": "Cortex-M0"}

# Measured once. docs/from-micro-ecc.md has the commit and the settings.
ORIGINAL: dict[str, dict[str, list[Cell]]] = {
    "avr": {
        "micro-ecc": ["68.4; 7,614", "68.4; 7,412", "72.7; 9,064", "83.0; 7,524", 11_504],
        "micro-ecc, tuned": [
            "37.5; 23,544",
            "37.5; 23,342",
            "41.8; 24,994",
            "46.3; 23,454",
            27_434,
        ],
    },
    "m0": {
        "micro-ecc": ["16.6; 3,948", "16.6; 3,904", "17.7; 4,724", "20.3; 3,932", 5_972],
        "micro-ecc, tuned": ["15.4; 4,128", "15.4; 4,084", "16.5; 4,904", "18.8; 4,112", 6_152],
    },
}


def _calls() -> dict[str, tuple[Argument, ...]]:
    (secret, peer), (signature, signer, digest) = keypair("p256", 5), signed("p256", 2)
    return {
        "make_key": (Out(64), Out(32)),
        "shared_secret": (Out(32), secret, peer[1:]),
        "sign": (Out(64), secret, digest),
        "verify": (signature, signer[1:], digest),
    }


def _ours(target: Target) -> list[Cell]:
    def firmware(*functions: str) -> Machine:
        return simulate(target, "set_source", *functions, sources=[FIRMWARE / "uecc.c"])

    calls, base = _calls(), firmware().image.flash
    cells: list[Cell] = []
    for name, arguments in calls.items():
        node = firmware(name)
        node.call("set_source")
        if (result := node.call(name, *arguments)).status:
            raise Fault(f"uECC_{name} failed on {target}")
        cells.append(f"{result.cycles / 1e6:.1f}; {node.image.flash - base:,}")
    return [*cells, firmware(*calls).image.flash - base]


def block() -> str:
    rows: list[list[Cell]] = []
    for chip, name in NAMES.items():
        ours = {
            "motekey, `MOTEKEY_SMALL`": _ours(Target(chip, True)),
            "motekey": _ours(Target(chip)),
        }
        rows += ([name, library, *cells] for library, cells in (ORIGINAL[chip] | ours).items())
    return table(
        ["Chip", "Library", *(f"`{name}`" for name in _calls()), "Flash for all four"], rows
    )
