"""The kernels for ARMv6-M. tools/arch/armv6m/README.md explains the methods."""

from tools.arch.armv6m.kernels import aes, assembler, blocks, folded_blocks, numbers, rows, sha2
from tools.arch.armv6m.kernels.field import field_text
from tools.arch.armv6m.kernels.thumb2 import blocks as thumb2_blocks
from tools.fields import fields

NOTICE = "Written by tools/arch/armv6m/kernels; do not edit."
MACRO_FILE = "armv6m_macros.inc"


def source(about: str, body: str) -> str:
    return f"""/* {about}
 * {NOTICE} */
#include "arch/chip.h"

#if MOTEKEY_ARMV6M
#include "generated/armv6m/{MACRO_FILE}"

{body}
#elif defined(__ELF__) && defined(__linux__)
.section .note.GNU-stack, "", %progbits
#endif
"""


def files() -> dict[str, str]:
    parts = assembler, rows, blocks, folded_blocks, numbers, sha2, thumb2_blocks
    macros = "".join(part.MACROS for part in parts)
    hashes = f"#ifdef SHA256_KERNEL_STACK\n{sha2.sha2_text()}#endif\n"
    emitted = {
        MACRO_FILE: f"/* The macros of the ARMv6-M kernels.\n * {NOTICE} */\n{macros}",
        "armv6m_numbers.S": source("field/number_kernels.h, and wiping.", numbers.numbers_text()),
        "armv6m_aes.S": source("cipher/aes.h.", aes.kernels()),
        "armv6m_sha2.S": source("hash/kernels.h.", hashes),
    }
    for name, field in fields().items():
        about = f"field/kernels.h for {name}. A bare kernel may change all but r7 and sp."
        emitted[f"armv6m_{name}.S"] = source(about, field_text(field))
    return emitted
