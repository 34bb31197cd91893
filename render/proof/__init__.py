"""A proof of a language's pictures: sheets to look at, and what is wrong with their lettering."""

from render.proof.faults import lettering_faults
from render.proof.sheets import contact_sheets

__all__ = ["contact_sheets", "lettering_faults"]
